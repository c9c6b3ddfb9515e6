//! Fractals coloured by how soon an orbit flies away. Vectors stand for complex numbers.

use crate::raster::{Raster, blend};
use glam::{DVec2, Vec2, Vec3};

const ESCAPE_RADIUS: f64 = 64.0;
/// Many trapped orbits end at zero, so following them longer would give one flat colour.
const SHADING_STEPS: u32 = 5;

#[derive(Clone, Copy)]
pub enum Formula {
    Mandelbrot,
    Multibrot,
    Tricorn,
    BurningShip,
    Julia(f64, f64),
    Phoenix,
}

pub struct View {
    pub formula: Formula,
    pub center: (f64, f64),
    pub radius: f64,
    pub turn_degrees: f64,
    /// The escape times at the two ends of the outside ramp.
    pub times: (f32, f32),
}

impl View {
    /// The `inside` ramp shows how close to zero a trapped orbit comes.
    pub fn paint(&self, outside: &[u32], inside: &[u32]) -> Raster {
        let axis: DVec2 = self.radius * DVec2::from_angle(self.turn_degrees.to_radians());
        Raster::from_plane(|point: Vec2| {
            self.color(DVec2::from(self.center) + axis.rotate(point.as_dvec2()), outside, inside)
        })
    }

    fn color(&self, point: DVec2, outside: &[u32], inside: &[u32]) -> Vec3 {
        let (first, last): (f32, f32) = self.times;
        let degree: f64 = if matches!(self.formula, Formula::Multibrot) { 6.0 } else { 2.0 };
        let mut z: DVec2 = point;
        let mut previous: DVec2 = DVec2::ZERO;
        let mut closest: f64 = f64::MAX;
        for step in 1..3 * last as u32 {
            if step <= SHADING_STEPS {
                closest = closest.min(z.length());
            }
            (z, previous) = (self.formula.next(z, previous, point), z);
            if z.length() > ESCAPE_RADIUS {
                let time: f32 = step as f32 - z.length().log(ESCAPE_RADIUS).log(degree) as f32;
                return blend(outside, (time.max(first) / first).log(last / first));
            }
        }
        blend(inside, 2.0 * closest as f32)
    }
}

impl Formula {
    fn next(self, z: DVec2, previous: DVec2, point: DVec2) -> DVec2 {
        let square: DVec2 = z.rotate(z);
        match self {
            Self::Mandelbrot => square + point,
            Self::Multibrot => square.rotate(square).rotate(square) + point,
            Self::Tricorn => square.with_y(-square.y) + point,
            // The minus sign makes the ship float upright.
            Self::BurningShip => square.with_y(-square.y.abs()) + point,
            Self::Julia(real, imaginary) => square + DVec2::new(real, imaginary),
            Self::Phoenix => square + 0.5667 * DVec2::X - 0.5 * previous,
        }
    }
}
