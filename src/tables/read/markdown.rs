//! Markdown: each pipe table is a grid, under the heading above it. A page without any gives its lists.

use super::grid::{self, Grid, Layout};
use super::heading::{self, MAX_HEADING};
use super::text;
use crate::base::error::{Error, Place, Result, error};
use crate::base::names;
use crate::host::rules::bulk::Format;
use crate::host::rules::csv_file::{Row, on_one_line};
use crate::host::rules::files::Source;
use crate::tables::build::Written;
use crate::tables::problems::possible_rolls;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use std::ops::Range;

/// A table or a list.
pub struct Block {
    pub grid: Grid,
    pub layout: Layout,
    /// The first place where Markdown drops some of its words without a sign.
    pub doubt: Option<Error>,
    /// Whether it is the first under a heading.
    has_heading: bool,
    /// Obsidian's name for it, written `^crates` after it.
    anchor: Option<String>,
}

#[derive(Default)]
pub struct Page {
    pub blocks: Vec<Block>,
    has_prose: bool,
    has_code: bool,
    /// The last line of the front matter.
    front_matter: usize,
    /// Rows of cells that are part of no table, each with the heading above it.
    strays: Vec<(String, Error)>,
}

struct Reader<'a> {
    source: &'a Source,
    breaks: Vec<usize>,
    page: Page,
    heading: String,
    is_heading_free: bool,
    words: String,
    cells: Vec<String>,
    cells_end: usize,
    open_lists: usize,
    /// Whether nothing has come since the last block.
    is_after_block: bool,
}

fn anchor(word: &str) -> Option<String> {
    let name = word.strip_prefix('^')?;
    let is_name = !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
    is_name.then(|| name.to_owned())
}

impl Reader<'_> {
    fn take_words(&mut self) -> String {
        on_one_line(&std::mem::take(&mut self.words))
    }

    fn line(&self, offset: usize) -> usize {
        self.breaks.partition_point(|at| *at < offset) + 1
    }

    fn place(&self, offset: usize) -> Place {
        Place { line: Some(self.line(offset)), ..Place::line(&self.source.name, &self.source.text[offset..], 1) }
    }

    fn doubt(&mut self, error: Error, offset: usize) {
        let error = error.at(self.place(offset));
        if let Some(block) = self.page.blocks.last_mut() {
            block.doubt.get_or_insert(error);
        }
    }

    fn start_block(&mut self, layout: Layout) {
        let grid = Grid { title: self.heading.clone(), rows: Vec::new() };
        let has_heading = layout == Layout::Headed && std::mem::take(&mut self.is_heading_free) || self.is_heading_free;
        self.page.blocks.push(Block { grid, layout, doubt: None, has_heading, anchor: None });
    }

    fn end_row(&mut self, offset: usize, is_header: bool) {
        let mut row = Row { line: self.line(offset), cells: std::mem::take(&mut self.cells) };
        let Some(block) = self.page.blocks.last_mut() else { return };
        // With no empty line above it, an anchor is taken for one more row, or for the last item's last word.
        let is_alone = grid::filled(&row) == 1;
        if let Some(first) = row.cells.first_mut().filter(|_| is_alone && !is_header) {
            let start = first.rfind(' ').filter(|_| block.layout == Layout::Items).unwrap_or(0);
            if let Some(name) = anchor(first[start..].trim_start()) {
                block.anchor = Some(name);
                first.truncate(start);
            }
        }
        if is_header || grid::filled(&row) > 0 {
            block.grid.rows.push(row);
        }
    }

    fn end_paragraph(&mut self, span: Range<usize>) {
        let is_row = |line: &str| line.trim_start().starts_with('|') && line.matches('|').count() > 1;
        if self.source.text[span.clone()].lines().any(is_row) {
            match self.page.blocks.last() {
                Some(block) if self.is_after_block && block.layout == Layout::Headed => {
                    self.doubt(error!("table-row-apart"), span.start);
                }
                _ => {
                    self.page.strays.push((self.heading.clone(), error!("table-row-apart").at(self.place(span.start))))
                }
            }
        }
        let words = self.take_words();
        let name = anchor(words.split(' ').next().unwrap_or_default());
        match (name, self.page.blocks.last_mut().filter(|_| std::mem::take(&mut self.is_after_block))) {
            (Some(name), Some(block)) => block.anchor = Some(name),
            _ => self.page.has_prose = true,
        }
    }

    fn read(&mut self, event: Event, span: Range<usize>) {
        match event {
            Event::Start(Tag::Heading { .. } | Tag::TableCell | Tag::Item) => self.words.clear(),
            Event::Start(Tag::Paragraph) if self.open_lists == 0 => self.words.clear(),
            Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock) => self.page.has_code = true,
            Event::Start(Tag::MetadataBlock(_)) if span.start == 0 => self.page.front_matter = self.line(span.end - 1),
            Event::Start(Tag::Table(_)) => self.start_block(Layout::Headed),
            Event::Start(Tag::List(_)) => {
                match self.open_lists {
                    0 => self.start_block(Layout::Items),
                    _ => self.doubt(error!("table-list-nested"), span.start),
                }
                self.open_lists += 1;
            }
            Event::Text(text) => self.words += &text,
            Event::Code(text) => self.words += &format!("`{text}`"),
            Event::End(TagEnd::Paragraph) if self.open_lists == 0 => self.end_paragraph(span),
            Event::SoftBreak | Event::HardBreak | Event::InlineHtml(_) | Event::End(TagEnd::Paragraph) => {
                self.words.push(' ');
            }
            Event::End(TagEnd::Heading(_)) => {
                self.heading = self.take_words().chars().take(MAX_HEADING).collect();
                (self.is_heading_free, self.is_after_block) = (true, false);
            }
            Event::End(TagEnd::TableCell) => {
                let words = self.take_words();
                self.cells.push(words);
                self.cells_end = span.end;
            }
            Event::End(end @ (TagEnd::TableHead | TagEnd::TableRow)) => {
                let rest = self.source.text.get(self.cells_end..span.end).unwrap_or_default();
                if end == TagEnd::TableRow && rest.contains(|letter: char| letter != '|' && !letter.is_whitespace()) {
                    self.doubt(error!("table-extra-cell"), span.start);
                }
                self.end_row(span.start, end == TagEnd::TableHead);
            }
            // A table within an item has taken the list's place.
            Event::End(TagEnd::Item) if self.page.blocks.last().is_some_and(|block| block.layout == Layout::Items) => {
                self.cells = vec![self.take_words()];
                self.end_row(span.start, false);
            }
            Event::End(end @ (TagEnd::Table | TagEnd::List(_))) => {
                self.open_lists -= usize::from(end != TagEnd::Table);
                self.is_after_block = true;
            }
            _ => {}
        }
    }
}

pub fn page(source: &Source) -> Result<Page> {
    Format::Markdown.check(source)?;
    let mut reader = Reader {
        source,
        breaks: source.text.match_indices('\n').map(|(at, _)| at).collect(),
        page: Page::default(),
        heading: super::stem(&source.name).to_owned(),
        is_heading_free: false,
        words: String::new(),
        cells: Vec::new(),
        cells_end: 0,
        open_lists: 0,
        is_after_block: false,
    };
    let parser = Parser::new_ext(&source.text, Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);
    parser.into_offset_iter().for_each(|(event, span)| reader.read(event, span));
    Ok(reader.page)
}

/// A page of plain lines is read as a text file is.
fn lines(source: &Source, front_matter: usize) -> Result<Vec<Written>> {
    let (mut grid, doubt) = text::grid(source, false)?;
    grid.rows.retain(|row| row.line > front_matter);
    let read = |table: Written| {
        let may_be_prose = table.dice.is_none() && table.rows.iter().all(|row| row.range.is_none());
        Written { may_be_prose, doubt: doubt.clone(), ..table }
    };
    Ok(grid::read(source, grid, Layout::Lines).into_iter().map(read).collect())
}

pub fn read(source: &Source) -> Result<Vec<Written>> {
    let Page { mut blocks, has_prose, has_code, front_matter, strays } = page(source)?;
    if blocks.is_empty() {
        return if has_code { Ok(Vec::new()) } else { lines(source, front_matter) };
    }
    let has_tables = blocks.iter().any(|block| block.layout == Layout::Headed);
    if has_tables {
        // The die of "Sword (d8)" is not that of the remarks below it.
        let rolls = |list: &Block| Some(possible_rolls(&heading::dice(&list.grid.title)?)?.len());
        let is_meant =
            |list: &Block| list.anchor.is_some() || list.has_heading && rolls(list) == Some(list.grid.rows.len());
        blocks.retain(|block| block.layout == Layout::Headed || is_meant(block));
    }
    let (mut tables, mut marks) = (Vec::new(), Vec::new());
    for Block { grid, layout, doubt, has_heading, anchor } in blocks {
        marks.extend(anchor.map(|anchor| (tables.len(), anchor, has_heading)));
        for table in grid::titled(source, grid, layout) {
            tables.push(Written { doubt: doubt.clone(), may_be_prose: table.may_be_prose && has_prose, ..table });
        }
    }
    let mut tables = super::told_apart(tables);
    for (index, anchor, has_heading) in marks {
        let table = &mut tables[index];
        // The page's name tells it from another page's table with the same anchor.
        table.aliases = vec![names::fold(&table.id), names::fold(&format!("{} {anchor}", super::stem(&source.name)))];
        table.aliases.push(names::fold(&anchor));
        table.may_be_prose = false;
        if !has_heading {
            (table.id, table.name) = (anchor, None);
        }
    }
    let stray = |(id, doubt)| Written { id, doubt: Some(doubt), ..Written::default() };
    tables.extend(strays.into_iter().filter(|_| has_tables).map(stray));
    Ok(tables)
}
