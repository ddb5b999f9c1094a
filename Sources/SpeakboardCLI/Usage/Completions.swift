/// Shell completions, made from the tables of commands and options.
enum Completions {
  private static let names = Subcommand.allCases.map(\.rawValue)

  static func bash() -> String {
    """
    _speakboard() {
      local command= word words=
      for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in \(names.joined(separator: "|"))) command=${command:-$word} ;; esac
      done
      local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]}
    \(choosingWords)
      mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    }
    complete -o default -F _speakboard speakboard
    """
  }

  static func zsh() -> String {
    """
    #compdef speakboard
    local command=${${words[2,CURRENT-1]}[(r)(\(names.joined(separator: "|")))]}
    local current=${words[CURRENT]} previous=${words[CURRENT-1]} offered=
    \(choosingWords.replacing("words=", with: "offered="))
    compadd -- ${=offered}
    [[ $current == -* ]] || _files
    """
  }

  static func fish() -> String {
    let commands = Subcommand.allCases.map {
      "complete -c speakboard -n __fish_use_subcommand -a \($0.rawValue) -d \"\($0.summary)\""
    }
    let options = Subcommand.allCases.flatMap { command in
      let others = names.filter { $0 != command.rawValue }.joined(separator: " ")
      let condition =
        command == .edit
        ? "not __fish_seen_subcommand_from \(others)" : "__fish_seen_subcommand_from \(command.rawValue)"
      return command.options.map { option in
        let value =
          option.valueName == nil ? "" : " -r -a \"\(option.suggestions(in: command).joined(separator: " "))\""
        return "complete -c speakboard -n \"\(condition)\" -l \(option.rawValue)\(value) -d \"\(option.summary)\""
      }
    }
    return (commands + options).joined(separator: "\n")
  }

  /// A `case` statement that bash and zsh both read.
  private static var choosingWords: String {
    let cases = Subcommand.allCases.flatMap { command in
      let values = command.options.filter { $0.valueName != nil }.map { option in
        "\(command.rawValue):\(option.flag):*) words='\(option.suggestions(in: command).joined(separator: " "))' ;;"
      }
      return values + ["\(command.rawValue):*:-*) words='\(command.options.map(\.flag).joined(separator: " "))' ;;"]
    }
    let last = "*) [ -n \"$command\" ] || words='\(names.joined(separator: " "))' ;;"
    return (["  case ${command:-edit}:$previous:$current in"] + (cases + [last]).map { "    " + $0 } + ["  esac"])
      .joined(separator: "\n")
  }
}
