"""Reads EDICT, the Japanese dictionary, and asks MeCab which of a word's readings is the usual one."""
import re
import subprocess
from dataclasses import dataclass

ENTRY = re.compile(r"(\S+) (?:\[(\S+)\] )?/(.*)")
UNFIT = ("(vulg)", "(derog)", "(sens)", "(X)", "(iK)", "(oK)", "(io)", "(ik)", "(ok)")


@dataclass(frozen=True)
class Word:
    text: str
    reading: str
    is_common: bool
    is_usually_kana: bool


def hiragana(text):
    return "".join(chr(ord(letter) - 0x60) if "ァ" <= letter <= "ヶ" else letter for letter in text)


def is_kana(text):
    return all("ぁ" <= letter <= "ゖ" or letter == "ー" for letter in hiragana(text))


def words(data):
    """All but the offensive ones and the irregular spellings."""
    with open(data / "edict/edict", encoding="euc_jp") as lines:
        for entry in filter(None, map(ENTRY.match, lines)):
            text, reading, meaning = entry.groups()
            first_sense = meaning.split("/")[0]
            reading = hiragana(reading or text)
            if is_kana(reading) and not any(mark in first_sense for mark in UNFIT):
                yield Word(text, reading, "(P)" in meaning, "(uk)" in first_sense)


def usual_readings(texts):
    """By text. One that is taken for the name of a place or a person has none."""
    mecab = ["mecab", "-r", "/dev/null", "-d", "/var/lib/mecab/dic/ipadic-utf8", "-F", r"%f[7]\t%f[1]\t", "-E", r"\n"]
    lines = subprocess.run(mecab + ["-U", r"%m\t\t"], input="\n".join(texts), capture_output=True, text=True, check=True)
    rows = zip(texts, (line.split("\t") for line in lines.stdout.splitlines()), strict=True)
    return {text: hiragana("".join(fields[::2])) for text, fields in rows if "固有名詞" not in fields}
