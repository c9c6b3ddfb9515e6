//! Measures a document as if each reference were replaced by a copy of what it names. Where the
//! rules of SVG are subtle this errs on the large side: every property counts as inherited.

use super::error::SvgError;
use crate::files::{InputError, MEGABYTE};
use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};
use std::cell::Cell;
use std::collections::HashMap;
use svgtypes::{Length, LengthUnit, NumberListParser};

const MAX_DEPTH: usize = 100;
const MAX_EXPANDED_BYTES: usize = 32 * MEGABYTE as usize;
const MAX_STYLE_BYTES: usize = 32 << 10;
/// Each selector of a rule gets its own copy of the declarations.
const MAX_STYLE_COPIES: usize = 1 << 20;
/// An element takes as long to read as this much text.
const ELEMENT_BYTES: usize = 400;
/// Each byte of an outline becomes this many, once it is stroked.
const OUTLINE_GROWTH: usize = 12;
/// Each letter of a text becomes an outline.
const LETTER_BYTES: usize = 3000;
/// An arc is cut into more pieces the larger it is.
const MAX_LENGTH: f64 = 1e9;
const ARC_SIZES: [&str; 8] = ["d", "r", "rx", "ry", "width", "height", "viewBox", "font-size"];

pub fn check(document: &Document<'_>) -> Result<(), InputError> {
    let styles = document.descendants().filter(|node| node.has_tag_name("style"));
    let styles: Vec<String> = styles
        .map(|style| {
            style.children().filter(Node::is_text).filter_map(|part| part.text()).collect()
        })
        .collect();
    let all = styles.concat();
    if all.len() > MAX_STYLE_BYTES
        || all.matches(',').count() * all.matches(':').count() > MAX_STYLE_COPIES
    {
        return Err(InputError::new(SvgError::TooMuchStyle));
    }
    let mut survey =
        Survey { named: HashMap::new(), sheet: StyleSheet::new(), bytes: Cell::new(0) };
    for style in styles.iter() {
        survey.sheet.parse_more(style);
    }
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            survey.named.entry(id).or_default().push(node);
        }
    }
    survey.visit(document.root_element(), Heritage::default(), 1, &mut Vec::new())
}

struct Survey<'a> {
    /// Of several elements with one id, `use` takes the first and all else the last.
    named: HashMap<&'a str, Vec<Node<'a, 'a>>>,
    sheet: StyleSheet<'a>,
    bytes: Cell<usize>,
}

/// What an element has from its own properties and those above it.
#[derive(Clone, Default)]
struct Heritage<'a> {
    /// The ids in `url(#id)`, and whether each is drawn at every corner of a shape.
    links: Vec<(&'a str, bool)>,
    longest_value: usize,
    largest_length: f64,
    /// How often relative font sizes have doubled the unit `em`.
    font_doublings: f64,
}

impl<'a> Heritage<'a> {
    fn add(&mut self, name: &str, value: &'a str) {
        self.longest_value = self.longest_value.max(value.len());
        let is_at_corners = matches!(name, "marker" | "marker-mid");
        self.links.extend(linked_ids(value).map(|id| (id, is_at_corners)));
        if ARC_SIZES.contains(&name) {
            self.largest_length = self.largest_length.max(largest_number(value));
        }
        if matches!(name, "font" | "font-size") {
            for size in value.split([' ', '/']).filter_map(|word| word.parse::<Length>().ok()) {
                let factor = match size.unit {
                    LengthUnit::Em | LengthUnit::Ex => size.number,
                    LengthUnit::Percent => size.number / 100.0,
                    _ => 1.0,
                };
                self.font_doublings += factor.abs().log2().max(0.0);
            }
        }
    }
}

impl<'a> Survey<'a> {
    /// `trail` holds the elements whose expansion has led here.
    fn visit(
        &self,
        node: Node<'a, 'a>,
        mut heritage: Heritage<'a>,
        copies: usize,
        trail: &mut Vec<Node<'a, 'a>>,
    ) -> Result<(), InputError> {
        let blame = |cause: SvgError| {
            InputError::on_line(node.document().text_pos_at(node.range().start).row as usize, cause)
        };
        if trail.len() >= MAX_DEPTH {
            return Err(blame(SvgError::TooDeep { limit: MAX_DEPTH }));
        }
        let outline = node.attribute("d").or(node.attribute("points")).unwrap_or_default();
        let inherited = heritage.longest_value + heritage.links.len();
        let is_text = node.has_tag_name("text")
            || trail.last().is_some_and(|above| above.has_tag_name("tref"));
        let words = node.descendants().filter(Node::is_text).filter_map(|part| part.text());
        let letters: usize = if is_text { words.map(|words| words.trim().len()).sum() } else { 0 };
        let own = self.absorb(node, &mut heritage)
            + outline.len() * OUTLINE_GROWTH
            + letters * LETTER_BYTES;
        if heritage.largest_length * heritage.font_doublings.exp2() > MAX_LENGTH {
            return Err(blame(SvgError::TooLong { limit: MAX_LENGTH as u64 }));
        }
        let afford = |bytes: usize| {
            let too_large = || blame(SvgError::Swelling);
            self.spend(bytes).then_some(()).ok_or_else(too_large)
        };
        afford(copies.saturating_mul(ELEMENT_BYTES + inherited + own + node.children().count()))?;
        trail.push(node);
        for child in node.children().filter(Node::is_element) {
            self.visit(child, heritage.clone(), copies, trail)?;
        }
        let hrefs = node.attributes().filter(|attribute| attribute.name() == "href");
        let ids = hrefs.filter_map(|href| href.value().trim().strip_prefix('#'));
        for target in ids.flat_map(|id| self.targets(id)) {
            self.follow(target, heritage.clone(), copies, trail)?;
        }
        for &(id, is_at_corners) in &heritage.links {
            let times = if is_at_corners { 1 + outline.len() / 2 } else { 1 };
            for target in self.targets(id) {
                afford(trail.len())?;
                // A link that leads in a circle is ignored when drawing.
                if !trail.contains(&target) {
                    self.follow(target, Heritage::default(), copies.saturating_mul(times), trail)?;
                }
            }
        }
        trail.pop();
        Ok(())
    }

    fn targets(&self, id: &str) -> impl Iterator<Item = Node<'a, 'a>> {
        self.named.get(id).into_iter().flatten().copied()
    }

    fn follow(
        &self,
        target: Node<'a, 'a>,
        mut heritage: Heritage<'a>,
        copies: usize,
        trail: &mut Vec<Node<'a, 'a>>,
    ) -> Result<(), InputError> {
        // A pattern or a mask inherits from where it stands, not from where it is used.
        for above in target.ancestors().skip(1).take(MAX_DEPTH) {
            self.spend(self.absorb(above, &mut heritage) / 8);
        }
        self.visit(target, heritage, copies, trail)
    }

    /// Adds the properties of `node` to `heritage`, and returns their length.
    fn absorb(&self, node: Node<'a, 'a>, heritage: &mut Heritage<'a>) -> usize {
        let element = Styled { node, survey: self };
        let rules =
            self.sheet.rules.iter().filter(|rule| self.spend(2) && rule.selector.matches(&element));
        // Each declaration is read in a time that grows with the text before it.
        let is_affordable =
            |style: &&str| self.spend(style.len() / 16 * style.matches(':').count());
        let style = node.attribute("style").filter(is_affordable);
        let declarations = rules
            .flat_map(|rule| rule.declarations.iter().copied())
            .chain(DeclarationTokenizer::from(style.unwrap_or_default()))
            .map(|declaration| (declaration.name, declaration.value));
        let attributes = node.attributes().map(|attribute| (attribute.name(), attribute.value()));
        let mut length = 0;
        for (name, value) in attributes.chain(declarations) {
            length += name.len() + value.len();
            if name != "style" {
                heritage.add(name, value);
            }
        }
        length
    }

    /// Whether the total is still within the limit.
    fn spend(&self, bytes: usize) -> bool {
        self.bytes.set(self.bytes.get().saturating_add(bytes));
        self.bytes.get() <= MAX_EXPANDED_BYTES
    }
}

fn largest_number(value: &str) -> f64 {
    let lists = value.split(|letter: char| letter.is_alphabetic() && !"eE".contains(letter));
    lists
        .flat_map(|list| NumberListParser::from(list).map_while(Result::ok))
        .fold(0.0, |largest, number| number.abs().max(largest))
}

fn linked_ids(value: &str) -> impl Iterator<Item = &str> {
    let targets = value.split("url(").skip(1);
    targets.filter_map(|target| target.split_once('#')?.1.split([')', ' ', '"', '\'']).next())
}

/// An element as selectors see it. Matching backtracks, so each of its steps is counted.
struct Styled<'s, 'a> {
    node: Node<'a, 'a>,
    survey: &'s Survey<'a>,
}

impl<'a> Styled<'_, 'a> {
    fn step(&self, to: Option<Node<'a, 'a>>) -> Option<Self> {
        to.filter(|_| self.survey.spend(2)).map(|node| Self { node, ..*self })
    }
}

impl simplecss::Element for Styled<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.step(self.node.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.step(self.node.prev_sibling_element())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        let value = self.node.attribute(name);
        self.survey.spend(self.node.attributes().len() / 4 + value.map_or(0, str::len) / 4)
            && value.is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
