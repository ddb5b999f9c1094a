import SpeakboardCore

/// What stands around the text in a web page and in a book. Pandoc's own page points to a script on the network.
enum PageTemplates {
  private static let style = """
    pre { white-space: pre-wrap; overflow-wrap: break-word; }
    img { max-width: 100%; }
    table { border-collapse: collapse; margin: 1em 0; }
    th, td { border: 1px solid gray; padding: 0.2em 0.5em; }
    blockquote { margin-left: 0; padding-left: 1em; border-left: 3px solid gray; }
    .title { font-size: 2em; font-weight: bold; }
    """

  private static let credits = """
    $if(subtitle)$<p class="subtitle">$subtitle$</p>$endif$
    $for(author)$<p class="author">$author$</p>$endfor$
    $if(printed-date)$<p class="date">$printed-date$</p>$endif$
    """

  private static func page(_ fields: DocumentFields) -> String {
    """
    <!DOCTYPE html>
    <html \(language(of: fields))>
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>\(title(of: fields))</title>
    <style>
    body { max-width: 42em; margin: 2em auto; padding: 0 1em; font-family: sans-serif; line-height: 1.5; }
    \(style)
    </style>
    </head>
    <body>
    $if(title)$<h1 class="title">$title$</h1>$endif$
    \(credits)
    $body$
    </body>
    </html>

    """
  }

  /// The title page has no heading, since it would be one more than the text has.
  private static func book(_ fields: DocumentFields) -> String {
    """
    <?xml version="1.0" encoding="UTF-8"?>
    <!DOCTYPE html>
    <html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" xml:lang="$lang$" \(language(of: fields))>
    <head>
    <meta charset="utf-8" />
    <title>\(title(of: fields))</title>
    <style>
    \(style)
    </style>
    </head>
    <body>
    $if(titlepage)$
    <section epub:type="titlepage">
    <p class="title">\(title(of: fields))</p>
    \(credits)
    </section>
    $else$
    $body$
    $endif$
    </body>
    </html>

    """
  }

  private static func language(of fields: DocumentFields) -> String {
    #"lang="\#(fields.language)" dir="\#(fields.isRightToLeft ? "rtl" : "ltr")""#
  }

  /// It is written into the template, since pandoc gives no field to a book's chapters.
  private static func title(of fields: DocumentFields) -> String {
    Escaping.pandocTemplate.applied(to: Escaping.xml.applied(to: fields.title))
  }

  /// Nil for a format in which pandoc's own template will do.
  static func template(for format: ExportFormat, with fields: DocumentFields) -> String? {
    switch format {
    case .html: page(fields)
    case .epub: book(fields)
    case .docx, .odt, .pdf: nil
    }
  }
}
