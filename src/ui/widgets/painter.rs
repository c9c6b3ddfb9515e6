//! Draws text and rounded panels out of fills and small sprites, which cost little to send.

use crate::gfx::{Canvas, Color, Font, Picture, Pixels, Point, Rect, Size};
use crate::ui::{Content, Frame, Sprite, Style, Swatch, Ui};
use std::hash::Hash;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A rounded rectangle with an edge, measured in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Panel {
    pub swatch: Swatch,
    pub edge: Color,
    pub edge_width: i32,
    pub radius: i32,
}

impl Panel {
    pub fn plain(swatch: Swatch, radius: i32) -> Self {
        Self { swatch, edge: swatch.ground, edge_width: 0, radius }
    }
}

impl Ui<'_> {
    pub fn px(&self, units: i32) -> i32 {
        self.theme.px(units)
    }

    /// Runs `draw` for things that lie on `swatch`.
    pub fn on<T>(&mut self, swatch: Swatch, draw: impl FnOnce(&mut Self) -> T) -> T {
        let beneath = std::mem::replace(&mut self.swatch, swatch);
        let result = draw(self);
        self.swatch = beneath;
        result
    }

    pub fn clipped<T>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.frame.clip;
        self.frame.clip = outer.intersect(rect);
        let result = draw(self);
        self.frame.clip = outer;
        result
    }

    /// Shows nothing, but lets the sprites that `draw` uses be sent before they are needed.
    pub fn preload(&mut self, draw: impl FnOnce(&mut Self)) {
        if self.is_drawing {
            let scratch = Frame::new(self.frame.size(), self.swatch.ground);
            let shown = std::mem::replace(&mut self.frame, scratch);
            draw(self);
            let scratch = std::mem::replace(&mut self.frame, shown);
            self.frame.soon.extend(scratch.items().iter().filter_map(|item| match &item.content {
                Content::Sprite(sprite, _) => Some(sprite.clone()),
                _ => None,
            }));
        }
    }

    /// Like `preload`, for the words of a line.
    pub fn preload_words(&mut self, style: Style, line: &str) {
        self.preload(|ui| line.split(' ').for_each(|word| ui.words(Point::default(), style, word)));
    }

    /// A sprite painted on the present ground. `look` must hold all that `paint` depends on.
    pub fn sprite(
        &self,
        look: impl Hash,
        size: Size,
        paint: impl Fn(&mut Canvas, Rect) + 'static,
    ) -> Sprite {
        let ground = self.swatch.ground;
        Sprite::new((look, ground), size, move || {
            let mut canvas = Canvas::new(size, ground);
            paint(&mut canvas, size.into());
            canvas.finish()
        })
    }

    /// Places such a sprite.
    pub fn drawing(
        &mut self,
        look: impl Hash,
        rect: Rect,
        paint: impl Fn(&mut Canvas, Rect) + 'static,
    ) {
        let sprite = self.sprite(look, rect.size(), paint);
        self.frame.sprite(&sprite, rect.origin());
    }

    /// The `svg` has the present ink as its `currentColor`.
    pub fn icon(&mut self, rect: Rect, svg: &'static str) {
        let ink = self.swatch.ink;
        self.drawing((svg, ink), rect, move |canvas, whole| {
            canvas.picture(
                whole,
                0,
                &Picture::built_in(&svg.replace("currentColor", &format!("#{:06x}", ink.0))),
            )
        });
    }

    pub fn panel(&mut self, rect: Rect, panel: Panel) {
        let Panel { swatch, edge, edge_width, .. } = panel;
        let radius = panel.radius.min(rect.width / 2).min(rect.height / 2);
        if edge_width > 0 {
            self.frame.fill(rect, edge);
        }
        self.frame.fill(rect.inset(edge_width, edge_width), swatch.ground);
        // Each corner is a quarter of one small disc.
        let disc = self.sprite(panel, Size::square(2 * radius), move |canvas, whole| {
            if edge_width > 0 {
                canvas.rounded(whole, radius, edge);
            }
            canvas.rounded(whole.inset(edge_width, edge_width), radius, swatch.ground);
        });
        for (x, disc_x) in [(rect.x, rect.x), (rect.right() - radius, rect.right() - 2 * radius)] {
            for (y, disc_y) in
                [(rect.y, rect.y), (rect.bottom() - radius, rect.bottom() - 2 * radius)]
            {
                self.frame.sprite_part(
                    &disc,
                    Point::new(disc_x, disc_y),
                    Rect::new(x, y, radius, radius),
                );
            }
        }
    }

    /// Runs `draw` on the gold-edged paper that ends a game.
    pub fn result_sign<T>(
        &mut self,
        rect: Rect,
        [edge_width, radius]: [i32; 2],
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let swatch = self.theme.paper;
        let edge = self.theme.accent.ground;
        let radius = if radius > 0 { self.px(radius) } else { 0 };
        self.asks("the game has ended");
        self.panel(rect, Panel { swatch, edge, edge_width: self.px(edge_width), radius });
        self.on(swatch, draw)
    }

    pub fn text_width(&self, style: Style, line: &str) -> i32 {
        self.theme.font(style).width(line)
    }

    /// `style`, or a smaller one if `line` would be wider than `width` in it.
    pub fn style_to_fit(&self, style: Style, line: &str, width: i32) -> Style {
        let smaller = if style == Style::Banner { Style::Heading } else { Style::Small };
        let fits = self.text_width(style, line) <= width;
        if fits || !self.may_shrink_text { style } else { smaller }
    }

    /// One line in the middle of `rect`'s height, made smaller or cut short if it is too wide.
    pub fn text(&mut self, rect: Rect, style: Style, align: Align, line: &str) {
        let font = self.font_to_fit(style, |font| font.width(line) <= rect.width);
        self.line(rect, &font, align, line);
    }

    fn font_to_fit(&self, style: Style, fits: impl Fn(&Font) -> bool) -> Font {
        if self.may_shrink_text {
            self.theme.font_to_fit(style, fits)
        } else {
            self.theme.font(style)
        }
    }

    /// Like `text`, for a user's own, which keeps its size and loses its end.
    pub fn cut_text(&mut self, rect: Rect, style: Style, line: &str) {
        let font = self.theme.font(style);
        self.line(rect, &font, Align::Left, &font.elide(line, rect.width));
    }

    fn line(&mut self, rect: Rect, font: &Font, align: Align, line: &str) {
        #[cfg(test)]
        self.frame.cut_texts.extend((font.width(line) > rect.width).then(|| line.to_owned()));
        let line = font.elide(line, rect.width);
        let spare = rect.width - font.width(&line);
        let indent = match align {
            Align::Left => 0,
            Align::Centre => spare / 2,
            Align::Right => spare,
        };
        let origin = Point::new(rect.x + indent, rect.y + (rect.height - font.height()) / 2);
        self.clipped(rect.inset(-font.overhang(), 0), |ui| ui.words_in(origin, font, &line));
    }

    /// Like `text`, for words of the second rank.
    pub fn note(&mut self, rect: Rect, style: Style, align: Align, line: &str) {
        self.on(self.swatch.quiet(), |ui| ui.text(rect, style, align, line));
    }

    /// Wrapped lines from the top of `rect`, as many as fit.
    pub fn paragraph(&mut self, mut rect: Rect, style: Style, align: Align, text: &str) {
        let gap = self.px(2);
        let fits = |font: &Font| {
            font.for_paragraph(text)
                .wrap(text, rect.width)
                .nth(((rect.height + gap) / (font.height() + gap)).max(1) as usize)
                .is_none()
        };
        let font = self.font_to_fit(style, fits).for_paragraph(text);
        let step = font.height() + gap;
        let mut rest = text;
        while !rest.is_empty() && !rect.is_empty() {
            let row = rect.cut_top(step);
            let is_last = rect.height < font.height();
            let (line, after) = if is_last { (rest, "") } else { font.break_line(rest, row.width) };
            self.line(row, &font, align, line);
            rest = after;
        }
    }

    /// What `paragraph` needs at this `width`, so that it is neither made smaller nor cut.
    pub fn paragraph_height(&self, style: Style, text: &str, width: i32) -> i32 {
        let font = self.theme.font(style).for_paragraph(text);
        font.wrap(text, width).count() as i32 * (font.height() + self.px(2))
    }

    /// A small arrowhead in the middle of `rect`, which points down or else to the right.
    pub(in crate::ui) fn chevron(&mut self, rect: Rect, points_down: bool) {
        let ink = self.swatch.ink;
        let points = if points_down {
            [(0.15, 0.4), (0.5, 0.75), (0.85, 0.4)]
        } else {
            [(0.35, 0.15), (0.7, 0.5), (0.35, 0.85)]
        };
        let place = rect.centred(Size::square(rect.width));
        self.drawing(("chevron", points_down, ink), place, move |canvas, whole| {
            canvas.line(whole, &points, 0.16, ink)
        });
    }

    /// Like `paragraph`, but cuts the lines that it takes, and a gap, off `room`.
    pub fn flow(&mut self, room: &mut Rect, style: Style, text: &str) {
        let font = self.theme.font(style).for_paragraph(text);
        let lines = font.wrap(text, room.width).count() as i32;
        self.paragraph(
            room.cut_top(lines * (font.height() + self.px(2))),
            style,
            Align::Left,
            text,
        );
        room.cut_top(self.px(8));
    }

    /// One whole line with its top left corner at `origin`.
    pub(in crate::ui) fn words(&mut self, origin: Point, style: Style, line: &str) {
        self.words_in(origin, &self.theme.font(style), line);
    }

    pub(in crate::ui) fn words_in(&mut self, origin: Point, font: &Font, line: &str) {
        let swatch = self.swatch;
        #[cfg(test)]
        self.frame.texts.push((
            line.to_owned(),
            Rect::new(origin.x, origin.y, font.width(line), font.height()),
        ));
        for (word, span) in font.words(line) {
            let pen = Point::new(font.overhang(), font.ascent());
            let size = Size::new(span.end - span.start + 2 * pen.x, font.height());
            let own_font = font.clone();
            let own_word = word.clone();
            let sprite = Sprite::new((word, font, swatch), size, move || {
                let mut pixels = Pixels::new(size, swatch.ground);
                own_font.paint_word(&own_word, &mut pixels, pen, swatch.ink);
                pixels
            });
            self.frame.sprite(&sprite, origin + Point::new(span.start - pen.x, 0));
        }
    }
}
