/// A Lua filter that makes pandoc's plain text keep headings and tables, written as in Markdown.
///
/// Pandoc's own Markdown would add backslashes that break searches, and drops any table whose cells hold more than a
/// paragraph. A paragraph that starts with a hash sign is indented, so that it is not taken for a heading.
enum PandocFilter {
  static let source: String = #"""
    local function words(blocks)
      local inlines = pandoc.utils.blocks_to_inlines(blocks, {pandoc.Space()})
      return (pandoc.utils.stringify(inlines):gsub('[ \t\r\n]+', ' '))
    end

    local function row(cells)
      local texts = {}
      for index, cell in ipairs(cells) do texts[index] = words(cell):gsub('|', '\\|') end
      return '| ' .. table.concat(texts, ' | ') .. ' |'
    end

    function Header(header)
      local title = words({pandoc.Plain(header.content)})
      if title == '' then return {} end
      return pandoc.Para({pandoc.Str(string.rep('#', math.min(header.level, 6)) .. ' ' .. title)})
    end

    function Table(whole)
      local simple = pandoc.utils.to_simple_table(whole)
      local lines = {}
      for _, cell in ipairs(simple.headers) do
        if #lines == 0 and words(cell) ~= '' then lines[1] = row(simple.headers) end
      end
      for _, cells in ipairs(simple.rows) do lines[#lines + 1] = row(cells) end
      if #lines == 0 then return {} end
      table.insert(lines, 2, '|' .. string.rep(' --- |', math.max(#simple.aligns, 1)))
      local inlines = {}
      for _, line in ipairs(lines) do
        if #inlines > 0 then inlines[#inlines + 1] = pandoc.LineBreak() end
        inlines[#inlines + 1] = pandoc.Str(line)
      end
      return {pandoc.Para(simple.caption), pandoc.Para(inlines)}
    end

    function Para(paragraph)
      if not pandoc.utils.stringify(paragraph):find('^#+ ') then return nil end
      return pandoc.CodeBlock(words({paragraph}))
    end
    Plain = Para

    function Image(image) return image.caption end

    function HorizontalRule() return {} end
    """#
}
