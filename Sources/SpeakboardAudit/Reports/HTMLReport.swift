import SpeakboardKeyboards
import SpeakboardNarration

extension AuditReport {
  private static let style: Markup = """
    :root { color-scheme: light dark; --error: light-dark(#a40e26, #ff9b9b); --warning: light-dark(#7a4b00, #f2c14e); }
    body { font: 1rem/1.5 system-ui, sans-serif; max-width: 70rem; margin: auto; padding: 1rem; }
    body { overflow-wrap: anywhere; background: Canvas; color: CanvasText; }
    table { border-collapse: collapse; }
    th, td { border: 1px solid; padding: .25rem .75rem; text-align: start; }
    .findings li { margin-bottom: .75rem; }
    .error { color: var(--error); } .warning { color: var(--warning); }
    .row { display: flex; flex-wrap: wrap; gap: .4rem; margin: 0 0 .4rem; padding: 0; list-style: none; }
    .row li { flex: 1 1 0; min-width: 6.4rem; box-sizing: border-box; padding: .3rem; }
    .row li { border: 1px solid; border-radius: .4rem; text-align: center; font-size: .85rem; }
    .row .spacer { border-color: transparent; }
    .row .has-error { border: 3px solid var(--error); } .row .has-warning { border: 3px dashed var(--warning); }
    .row li > * { display: block; }
    .order { text-align: start; font-size: .75rem; }
    .face { font-size: 1.4rem; min-height: 1.5em; } .face.picture { font-size: .85rem; font-style: italic; }
    .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
    """

  /// One page that needs no other file and runs no script.
  package var html: String {
    let drawings = keyboards.filter { $0.origin.kind == .keyboard }.map {
      KeyboardFigure(keyboard: $0, findings: findings, locale: outcome.locale).markup
    }
    let errors = outcome.errors.map(\.description)
    let title = isOfProgramsOnly ? "Terminal audit" : "Label audit"
    let page: Markup = """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <title>\(title): \(counts)</title>
      <style>
      \(Self.style)
      </style>
      </head>
      <body>
      <main>
      <h1>\(title)</h1>
      <p><strong>\(counts)</strong></p>
      \((coverage + errors).map { "<p>\($0)</p>" })
      \(languageSection)
      \(drawings.isEmpty ? [] : ["<h2>Keyboards</h2>"] + drawings)
      <h2>Findings</h2>
      \(findings.isEmpty ? ["<p>There are none.</p>"] : findingSections)
      </main>
      </body>
      </html>
      """
    return page.html
  }

  private var languageSection: Markup {
    guard !outcome.languages.isEmpty else { return "" }
    let rows: [Markup] = outcome.languages.map {
      "<tr><th scope=\"row\">\($0.locale)</th><td>\($0.untranslated)</td><td>\($0.empty)</td><td>\($0.other)</td></tr>"
    }
    let headers: [Markup] = LanguageComparison.columns.map { "<th scope=\"col\">\($0)</th>" }
    return """
      <h2>Languages</h2>
      <table>
      <caption>The labels that each language lacks</caption>
      <tr>\(headers)</tr>
      \(rows)
      </table>
      """
  }

  private var findingSections: [Markup] {
    let byFile = Dictionary(grouping: findings.indices) { findings[$0].file }
    return byFile.sorted { $0.key < $1.key }.map { file, indices in
      let items: [Markup] = indices.map { index in
        let finding = findings[index]
        return """
          <li id="finding-\(index + 1)"><strong class="\(finding.severity.rawValue)">Line \(finding.line), \
          \(finding.severity.rawValue), \(finding.rule).</strong> \(finding.message)</li>
          """
      }
      return "<h3>\(file)</h3>\n<ul class=\"findings\">\n\(items)\n</ul>"
    }
  }
}
