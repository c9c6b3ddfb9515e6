//! Shows the latest flip: the coin spins, lies for a moment, and the cup comes down on the next.

use super::lit_props::LitProps;
use super::pose::{COVERED, CoinPose, DISTANCE, PITCH, Pose, unit};
use super::props::Props;
use crate::gfx::solid::{Camera, Drawing, Mesh, Placed, lit};
use crate::gfx::{Color, Pixels, Point, Rect, Size};
use crate::settings::Look;
use crate::ui::{ANIMATION_STEP, Sprite, Ui};
use glam::{Vec2, Vec3};
use std::cell::LazyCell;
use std::f32::consts::PI;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

const SPIN: Duration = Duration::from_millis(420);
const SHOWN_UNTIL: Duration = Duration::from_millis(1500);
const COVERED_AT: Duration = Duration::from_millis(1700);

/// A flip, and when it began to be shown.
#[derive(Clone, Copy)]
pub struct Throw {
    pub is_heads: bool,
    pub start: Instant,
}

/// All that a picture depends on.
#[derive(Clone, Copy, PartialEq)]
struct Sight {
    pose: Pose,
    size: Size,
    ground: Color,
}

pub struct Toss {
    /// The props of a look are made when it is first shown.
    props: LazyCell<Arc<Props>>,
    lit_props: Option<LitProps>,
    is_remote: bool,
    latest: Option<Throw>,
    painted: Option<(Sight, Rc<Pixels>)>,
}

impl Toss {
    pub fn new(is_remote: bool) -> Self {
        let props: LazyCell<Arc<Props>> = LazyCell::new(|| Arc::new(Props::new()));
        Self { props, lit_props: None, is_remote, latest: None, painted: None }
    }

    /// The first picture needs the cup, which is made ready while the window opens.
    pub fn prepare(&self, look: Look) {
        if look == Look::Wood {
            return lit::prepare_grain();
        }
        let props = Arc::clone(&self.props);
        std::thread::spawn(move || props.cup.prepare());
    }

    /// A new flip replaces one that is still showing, so a fast player never waits.
    pub fn start(&mut self, latest: Option<Throw>) {
        self.latest = latest;
    }

    pub fn is_covered(&self, now: Instant) -> bool {
        self.showing(now).is_none()
    }

    fn showing(&self, now: Instant) -> Option<Throw> {
        self.latest.filter(|throw| now < throw.start + COVERED_AT)
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let start = self.showing(now)?.start;
        let is_at_rest = (SPIN..SHOWN_UNTIL).contains(&(now - start));
        Some(if is_at_rest { start + SHOWN_UNTIL } else { now + ANIMATION_STEP })
    }

    fn pose(&self, now: Instant) -> Pose {
        let Some(Throw { is_heads, start }) = self.showing(now) else { return COVERED };
        let spin = (now - start).div_duration_f32(SPIN).min(1.0);
        let last_turn = if is_heads { 0.0 } else { PI };
        let turn = last_turn + 3.0 * PI * (1.0 - spin).powf(1.5);
        let descent = (now - start)
            .checked_sub(SHOWN_UNTIL)
            .map(|time| time.div_duration_f32(COVERED_AT - SHOWN_UNTIL));
        Pose {
            coin: Some(CoinPose { turn, height: 3.0 * spin * (1.0 - spin) }),
            cup_height: descent.map(|share| 3.0 * (1.0 - share).powi(2)),
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, area: Rect, look: Look, now: Instant) {
        let sight = Sight { pose: self.pose(now), size: area.size(), ground: ui.swatch.ground };
        if look == Look::Wood {
            if ui.is_drawing && !area.is_empty() {
                let props = self.lit_props.get_or_insert_with(LitProps::new);
                ui.frame.surface(props.paint(sight.pose, sight.size, sight.ground), area.origin());
            }
        } else if self.is_remote {
            self.draw_stills(ui, area, sight.pose);
        } else if ui.is_drawing && !area.is_empty() {
            let pixels = match self.painted.take() {
                Some((old, pixels)) if old == sight => pixels,
                _ => Rc::new(paint(&self.props, sight, true)),
            };
            ui.frame.surface(pixels.clone(), area.origin());
            self.painted = Some((sight, pixels));
        }
    }

    /// Over a slow link the coin hops and shows its sides in turn, which takes three pictures in all.
    /// Smooth edges would cost four times the bytes.
    fn draw_stills(&self, ui: &mut Ui<'_>, area: Rect, pose: Pose) {
        let still = |half_turns: Option<u8>| {
            let pose = match half_turns {
                Some(count) => {
                    let coin = CoinPose { turn: f32::from(count) * PI, height: 0.0 };
                    Pose { coin: Some(coin), cup_height: None }
                }
                None => COVERED,
            };
            let sight = Sight { pose, size: area.size(), ground: ui.swatch.ground };
            let props = Arc::clone(&self.props);
            Sprite::new(("toss", half_turns, sight.ground), area.size(), move || {
                paint(&props, sight, false)
            })
        };
        let shown = still(pose.coin.map(|coin| (coin.turn / PI).round() as u8 % 2));
        let sides = [0, 1].map(|half_turns| still(Some(half_turns)));
        let lift = pose.coin.map_or(0.0, |coin| coin.height * unit(area.size()));
        ui.frame.sprite_part(&shown, area.origin() - Point::new(0, lift as i32), area);
        ui.frame.soon.extend(sides);
    }
}

fn paint(props: &Props, Sight { pose, size, ground }: Sight, is_smooth: bool) -> Pixels {
    let mut pixels = Pixels::new(size, ground);
    let unit = unit(size);
    // The engine moves partitions but does not turn them, so the camera and its light go round instead.
    let mut paint = |mesh: &Mesh, turn: f32, height: f32| {
        let mut camera = Camera::orbiting(0.0, PITCH + turn, DISTANCE);
        camera.focal = unit * DISTANCE;
        camera.centre =
            Vec2::new(size.width as f32 / 2.0, size.height as f32 / 2.0 + unit * (0.35 - height));
        let light = camera.to_world(Vec3::new(-0.45, -0.55, -0.7).normalize());
        let drawing =
            Drawing::new(&[Placed { mesh, position: Vec3::ZERO }], &camera, light, &props.palette);
        if is_smooth {
            drawing.paint_smoothly(&mut pixels, Point::default())
        } else {
            drawing.paint(&mut pixels, Point::default())
        }
    };
    if let Some(CoinPose { turn, height }) = pose.coin {
        paint(&props.coin, turn, height);
    }
    if let Some(height) = pose.cup_height {
        paint(&props.cup, 0.0, height);
    }
    pixels
}
