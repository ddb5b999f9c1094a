PREFIX ?= /usr/local
# Further options for the builds and the tests.
SWIFTFLAGS ?=

# Where the release is built. SwiftPM does one thing at a time in a folder, so CI gives it another than the tests have.
SCRATCH ?= .build

PROGRAM := $(SCRATCH)/release/speakboard
# Missing where the toolchain has no SwiftSyntax.
READER := $(SCRATCH)/release/../lib/speakboard
PROGRESS := @scripts/with-progress
RELEASE := $(PROGRESS) "Building Speakboard. From nothing, that can take 4 minutes on two cores." \
	swift build --scratch-path $(SCRATCH) -c release --static-swift-stdlib --disable-local-rpath \
	-Xlinker -z -Xlinker now $(SWIFTFLAGS)
ROOT := $(DESTDIR)$(PREFIX)
ZSH_FOLDER := share/zsh/$(if $(filter /usr,$(PREFIX)),vendor-completions,site-functions)
DEB := .build/deb
DIST := .build/dist
BARE := .build/bare
TABLES := .build/tables
EXAMPLE := "$(CURDIR)/.build/example"

# scripts/packages.sh says how these names become those of the system at hand.
EVERYDAY := libpulse0 libasound2 libhunspell-1.7-0 hunspell-en-us editorconfig
OPTIONAL := liblouis20 liblouis-data libbrlapi0.8 libmecab2 mecab-ipadic-utf8 libxkbcommon0 xkb-data libx11-data \
	libvterm0 libanthy1 anthy-common libspeechd2
HELPERS := xclip wl-clipboard pandoc poppler-utils universal-ctags curl libicuN libxml2 libzipN tesseract-ocr git
TO_EDIT := libespeak-ng-dev $(EVERYDAY)
TO_TEST := $(TO_EDIT) $(OPTIONAL) \
	pulseaudio-utils libasound2-plugins liblouis-bin unicode-data git pass man-db zsh fish acl strace \
	libxml2 libzipN tesseract-ocr zip \
	pandoc poppler-utils universal-ctags groff python3 python3-pip less nano vim whiptail dialog fzf tmux \
	mc htop sqlite3 procps ripgrep debian-archive-keyring \
	xvfb xdotool xclip libvte-2.91-0 libglib2.0-bin gsettings-desktop-schemas curl libicuN espeak-ng \
	speech-dispatcher speech-dispatcher-espeak-ng speech-dispatcher-flite orca mate-terminal openbox dbus at-spi2-core
TO_BENCH := speech-dispatcher speech-dispatcher-espeak-ng ed libxml2-utils mecab \
	btop micro ncdu neovim nnn pv qrencode ranger tig toilet
BENCH_HEADERS := libpulse-dev libpipewire-0.3-dev libspa-0.2-dev
BENCH_TEXT := gnome-user-docs fortunes-min
# A book, a PDF and a large table, for the tests to read.
REAL_MATERIAL := debian-policy ieee-data
TO_UNPACK := pulseaudio pipewire pipewire-bin pipewire-pulse pipewire-alsa libpipewire-0.3-0 libpipewire-0.3-modules \
	libspa-0.2-modules wireplumber libwireplumber-N-0 xterm mate-terminal mate-terminal-common mate-desktop-common \
	speech-dispatcher brltty $(REAL_MATERIAL)
# The tests hold our signatures of the libraries that we open at run time against these.
HEADERS := libpulse-dev libasound2-dev libsonic-dev libvterm-dev libbrlapi-dev liblouis-dev libicu-dev libhunspell-dev \
	libxkbcommon-dev libmecab-dev libanthy-dev libspeechd-dev libxml2-dev libzip-dev
TO_MAKE_TABLES := $(TO_EDIT) $(OPTIONAL) unicode-cldr-core hunspell mecab pcf2bdf python3-venv
TABLE_DATA := hunspell-en-us hunspell-de-de hunspell-es hunspell-fr-classical hunspell-pt-br onboard-data edict \
	kanjidic-xml xfonts-base
STRIP := strip --remove-section=.comment --remove-section=.note
NEED := @scripts/install-packages
# Empty on a system without apt.
IS_DEBIAN = $(shell . scripts/packages.sh && is_debian && echo yes)

.PHONY: run build extras editor swift-reader onnxruntime test-tools test lint test-example sanitize fuzz bench tables \
	api-check install uninstall deb dist toolchain check-packages check-debian-13

run: editor
	@if [ -n "$$FILE" ]; then $(PROGRAM) edit -- "$$FILE"; else $(PROGRAM) --practice; fi

build: editor swift-reader

# For what doctor names as not installed, apart from LibreOffice, which is large.
extras:
	$(NEED) $(OPTIONAL) $(HELPERS)

toolchain:
	@scripts/check-toolchain

swift-reader: toolchain
	@scripts/build-swift-reader $(SCRATCH)

editor: toolchain
	$(NEED) $(TO_EDIT)
	$(RELEASE) --product speakboard

# For the reading-voice setting.
onnxruntime:
	$(NEED) python3-pip curl
	scripts/install-onnxruntime "$(ROOT)/lib/speakboard"

# So that sudo make install needs no toolchain once make build has run.
$(PROGRAM): Package.swift $(shell find Sources SwiftReader/Sources Voices -type f 2> /dev/null)
	@$(MAKE) --no-print-directory build
	@touch $@

test-tools:
	$(NEED) $(TO_TEST)
	@scripts/unpack-packages .build/unpacked $(TO_UNPACK)
	@scripts/unpack-mbrola .build/mbrola
	@scripts/install-onnxruntime .build/onnxruntime $(if $(IS_DEBIAN),,|| true)
	@scripts/install-terminal-programs .build/programs $(if $(IS_DEBIAN),,|| true)
	@scripts/unpack-packages --alone .build/headers $(HEADERS)
	@scripts/unpack-onnxruntime-headers .build/headers/onnxruntime

# Where apt has supplied all that the tests need, none may be skipped.
test: toolchain test-tools swift-reader
	$(PROGRESS) "Building the tests. From nothing, that can take 3 minutes on two cores." \
		swift build --build-tests $(SWIFTFLAGS)
	$(if $(IS_DEBIAN),SPEAKBOARD_RUN_ALL_TESTS=1) swift test --skip-build $(SWIFTFLAGS)

lint: toolchain
	swift format lint --strict --recursive Package.swift Sources SwiftReader/Package.swift SwiftReader/Sources Tests docs \
		scripts

# Tests the example package against a git repository of this tree, as an app would depend on it.
test-example: toolchain
	rm -rf $(EXAMPLE) && mkdir -p $(EXAMPLE)/speakboard
	cp -r Package.swift Sources Tests Voices $(EXAMPLE)/speakboard && cp -r docs/examples/Keypad $(EXAMPLE)
	cd $(EXAMPLE)/speakboard && git init -q -b main && git add . && \
		git -c user.name=example -c user.email=example@example.org commit -q -m Snapshot
	SPEAKBOARD_URL=file://$(EXAMPLE)/speakboard swift test --package-path $(EXAMPLE)/Keypad --disable-dependency-cache \
		$(SWIFTFLAGS)

sanitize: toolchain test-tools
	TSAN_OPTIONS=halt_on_error=1 swift test --sanitize=thread --scratch-path .build/sanitize --filter AudioTests

fuzz: toolchain test-tools swift-reader
	SPEAKBOARD_FUZZ_ROUNDS=20000 swift test --filter 'FuzzTests|anyOutput|FormulaTests'

# Its packages come to several gigabytes, so only the part that listens installs them.
.build/listener/installed:
	$(NEED) python3-venv
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet torch transformers
	@touch $@

# The benchmark's limit for the time from a key to sound. They link the libraries that the private servers use.
$(BARE)/bare-%: scripts/bench/bare-%.c scripts/bench/tone.h | test-tools
	@scripts/unpack-packages --alone $(BARE)/headers $(BENCH_HEADERS)
	$(CC) -O2 -o $@ $< $(addprefix -I$(BARE)/headers/usr/include/,. pipewire-0.3 spa-0.2) -Wl,--as-needed \
		-l:libpulse-simple.so.0 -L.build/unpacked/usr/lib/$$($(CC) -print-multiarch) -l:libpipewire-0.3.so.0

# The benchmark's limit for auditing Swift source. It links the same SwiftSyntax as the Swift reader.
$(BARE)/bare-parse: scripts/bench/bare-parse.swift | swift-reader
	@mkdir -p $(@D)
	host=$$(swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')/host && \
		swiftc -O -o $@ $< -I$$host -L$$host -Xlinker -rpath -Xlinker $$host

bench: toolchain test-tools swift-reader $(addprefix $(BARE)/bare-,pulse pipewire parse) \
	$(if $(filter listener,$(PARTS)),.build/listener/installed)
	$(NEED) $(TO_BENCH)
	@scripts/unpack-packages --alone .build/bench-text $(BENCH_TEXT)
	$(RELEASE)
	$(SCRATCH)/release/speakboard-bench $(PARTS)

tables: toolchain
	$(NEED) $(TO_MAKE_TABLES)
	python3 -m venv $(TABLES)
	$(TABLES)/bin/pip install --quiet wordfreq==3.1.1
	scripts/unpack-packages --alone $(TABLES)/data $(TABLE_DATA)
	for script in words kanji font; do \
		LC_ALL=C.UTF-8 $(TABLES)/bin/python -B scripts/tables/$$script.py $(TABLES)/data/usr/share || exit; done
	swift run speakboard-tables

api-check: toolchain
	$(NEED) jq
	swift build --target SpeakboardTesting $(SWIFTFLAGS)
	swift build --target SpeakboardAssertions $(SWIFTFLAGS)
	scripts/check-api .build/debug/Modules $(if $(RECORD),--record)

install: $(PROGRAM)
	install -D $(PROGRAM) "$(ROOT)/bin/speakboard"
	$(STRIP) "$(ROOT)/bin/speakboard"
	if [ -d $(READER) ]; then install -D -m 644 -t "$(ROOT)/lib/speakboard" $(READER)/* && \
		cd "$(ROOT)/lib/speakboard" && chmod +x speakboard-swift && $(STRIP) --strip-unneeded speakboard-swift *.so; fi
	cd "$(ROOT)" && mkdir -p share/man/man1 share/bash-completion/completions \
		$(ZSH_FOLDER) share/fish/vendor_completions.d share/doc/speakboard
	$(PROGRAM) generate man > "$(ROOT)/share/man/man1/speakboard.1"
	$(PROGRAM) generate bash > "$(ROOT)/share/bash-completion/completions/speakboard"
	$(PROGRAM) generate zsh > "$(ROOT)/$(ZSH_FOLDER)/_speakboard"
	$(PROGRAM) generate fish > "$(ROOT)/share/fish/vendor_completions.d/speakboard.fish"
	cp -r --parents README.md CHANGELOG.md LICENSE Voices/UNICODE-LICENSE Voices/DATA-CREDITS docs \
		"$(ROOT)/share/doc/speakboard"

uninstall:
	cd "$(ROOT)" && rm -rf bin/speakboard lib/speakboard share/man/man1/speakboard.1 \
		share/bash-completion/completions/speakboard $(ZSH_FOLDER)/_speakboard share/fish/vendor_completions.d/speakboard.fish share/doc/speakboard

deb: $(PROGRAM)
	$(NEED) dpkg-dev
	rm -rf $(DEB) $(DEB)-swift
	@$(MAKE) --silent install DESTDIR=$(DEB) PREFIX=/usr
	packaging/build-deb $(DEB) $(EVERYDAY) $(OPTIONAL) $(HELPERS)

dist: $(PROGRAM)
	@rm -rf $(DIST) speakboard-*.tar.gz
	@$(MAKE) --silent install DESTDIR=$(DIST) PREFIX=
	@packaging/build-archive $(DIST)

# Fails unless apt could install every package that these targets or the program can ask for.
check-packages:
	@scripts/check-packages $(TO_TEST) $(HELPERS) $(TO_UNPACK) $(HEADERS) $(TO_BENCH) $(BENCH_HEADERS) $(BENCH_TEXT) \
		$(TO_MAKE_TABLES) $(TABLE_DATA) $$(sed -n 's/^[^#]* = //p' Voices/tables/dictionary-packages.txt) \
		$$(sed -n '/onnxruntime\|t64 /d; s/^\([^#]*\) = .*/\1/p' Voices/tables/package-names.txt)

check-debian-13: deb dist
	$(NEED) debootstrap debian-archive-keyring
	@scripts/check-debian-13 Makefile Package.swift scripts Voices/tables speakboard*.deb speakboard-*.tar.gz
