//! The faces: their names, views and colours.

use crate::escape_time::Formula::{
    self, BurningShip, Julia, Mandelbrot, Multibrot, Phoenix, Tricorn,
};
use crate::escape_time::View;
use crate::raster::Raster;
use crate::{attractors, branching, curves, newton, subdivisions};

type Face = (&'static str, fn() -> Raster);

const RAINBOW: &[u32] = &[0xff4d6d, 0xff9f1c, 0xffe94a, 0x4be37a, 0x35c8ff, 0xb28cff];

pub const FACES: [Face; 32] = [
    ("Mandelbrot set", || {
        view(Mandelbrot, (-0.7, 0.0), 1.35, 0.0, (3.0, 60.0))
            .paint(&[0x0a1650, 0x1f6fd0, 0xe8faff, 0xffb020, 0xc04000], &[0x080818])
    }),
    ("Seahorse valley", || {
        view(Mandelbrot, (-0.7456, 0.1103), 0.0032, 180.0, (38.0, 500.0))
            .paint(&[0x02202e, 0x087890, 0xfff0b0, 0xff8040, 0x802040], &[0x100820])
    }),
    ("Elephant valley", || {
        view(Mandelbrot, (0.2929, 0.0158), 0.0024, 215.0, (23.0, 300.0))
            .paint(&[0xfff6dc, 0xf8a850, 0x902848, 0x381040, 0xffe0a0], &[0x30102c])
    }),
    ("Multibrot set", || {
        view(Multibrot, (0.0, 0.0), 1.25, 90.0, (1.5, 25.0))
            .paint(&[0x28083c, 0x70187c, 0xff70b0, 0xffffff], &[0xe83c78, 0xffb040, 0xfff4b0])
    }),
    ("Tricorn", || {
        view(Tricorn, (-0.35, 0.0), 1.7, -90.0, (2.0, 25.0))
            .paint(&[0xf0fff4, 0xa0ecd0, 0x20a0a0, 0x083050], &[0x2060a0, 0x081838])
    }),
    ("Burning ship", || {
        view(BurningShip, (-1.757, 0.032), 0.05, 0.0, (11.0, 70.0))
            .paint(&[0x200410, 0xa01810, 0xff8010, 0xffe060, 0xfffbe0], &[0x100408])
    }),
    ("Douady rabbit", || {
        view(Julia(-0.1226, 0.7449), (0.0, 0.0), 1.35, 0.0, (3.0, 30.0))
            .paint(&[0xffeef2, 0xffc4d8, 0xe05090, 0x500838], &[0xf890c0, 0xa02080, 0x50105c])
    }),
    ("Basilica Julia set", || {
        view(Julia(-1.0, 0.0), (0.0, 0.0), 1.5, -25.0, (3.0, 25.0))
            .paint(&[0x300818, 0x701830, 0xd05030, 0xfff0c0], &[0xe87010, 0xffd040, 0xfffbe0])
    }),
    ("Dendrite Julia set", || {
        view(Julia(0.0, 1.0), (0.0, 0.0), 1.4, 0.0, (3.5, 16.0))
            .paint(&[0x080820, 0x281c70, 0x6060f0, 0xb0f0ff, 0xffffff], &[0xffffff])
    }),
    ("Cauliflower Julia set", || {
        view(Julia(0.25, 0.0), (0.0, 0.0), 1.25, 0.0, (2.5, 25.0))
            .paint(&[0x102c10, 0x40902c, 0xc8e860, 0x406018], &[0xd8b060, 0xf4e4b0, 0xfffef4])
    }),
    ("Spiral Julia set", || {
        view(Julia(-0.77, 0.17), (-0.5, 0.08), 0.55, 0.0, (8.0, 200.0))
            .paint(&[0x180830, 0x381070, 0xf05898, 0xffe080, 0xffffff], &[0xffffff])
    }),
    ("Fatou dust", || {
        view(Julia(0.285, 0.01), (0.0, 0.0), 1.2, 90.0, (5.0, 90.0))
            .paint(&[0xf4fbff, 0xb8e4ff, 0x3888e0, 0x141060, 0xffd040], &[0xffd040])
    }),
    ("Phoenix fractal", || {
        view(Phoenix, (0.0, 0.0), 1.35, -90.0, (4.0, 60.0))
            .paint(&[0xfff8d8, 0xffd050, 0xf04818, 0x600820], &[0x400818])
    }),
    ("Newton fractal", || {
        newton::paint([
            &[0xfff4a0, 0xffb820, 0x502000],
            &[0xff8090, 0xd02050, 0x300418],
            &[0x90f0f0, 0x18a0c0, 0x042038],
        ])
    }),
    ("Sierpinski triangle", || {
        subdivisions::sierpinski_triangle().paint(0x201030, &[0xfff060, 0xffa030, 0xff5080])
    }),
    ("Sierpinski carpet", || {
        subdivisions::sierpinski_carpet().paint(0xfff0d0, &[0xe85810, 0xb01848, 0x481880])
    }),
    ("Vicsek fractal", || subdivisions::vicsek().paint(0xffd83c, &[0xd01838, 0x601860, 0x181850])),
    ("Pentaflake", || subdivisions::pentaflake().paint(0x481060, &[0xffffff, 0xffd060, 0xff80b0])),
    ("Cantor set", || {
        subdivisions::cantor_set()
            .paint(0xf8f4ec, &[0xe03040, 0xf08818, 0x28a050, 0x2068d0, 0x502090])
    }),
    ("Koch snowflake", || {
        subdivisions::koch_snowflake().paint(0x0c2840, &[0xf0fcff, 0x78d0f4, 0x2c7cc8, 0xc8f0ff])
    }),
    ("Menger sponge", || {
        subdivisions::menger_sponge()
            .paint(0xcceef4, &[0x401008, 0xf08020, 0x200410, 0xb02c28, 0x603010, 0xffdc60])
    }),
    ("Apollonian gasket", || subdivisions::apollonian_gasket().paint(0x181428, RAINBOW)),
    ("Dragon curve", || {
        curves::dragon().paint(0x380c10, &[0xff4030, 0xffa020, 0xfff080, 0x70e090])
    }),
    ("Lévy C curve", || curves::levy().paint(0xeee4ff, &[0x2030b0, 0x8018a0, 0xe01860])),
    ("Hilbert curve", || curves::hilbert().paint(0x14141c, RAINBOW)),
    ("Gosper curve", || curves::gosper().paint(0xfffbe8, &[0x087860, 0x1850b8, 0xa01890])),
    ("H tree", || branching::h_tree().paint(0xb02430, &[0xffffff, 0xfff0c0, 0xffc840])),
    ("Fractal canopy", || {
        branching::canopy().paint(0xd8f0ff, &[0x382018, 0x583028, 0x903858, 0xf04890])
    }),
    ("Pythagoras tree", || {
        branching::pythagoras_tree().paint(0xfff4c8, &[0x603418, 0x8c6820, 0x208830, 0x58b828])
    }),
    ("Barnsley fern", || {
        attractors::barnsley_fern().paint(0x0c1814, &[0x30b850, 0x88e848, 0xf0ff90])
    }),
    ("Fractal maple leaf", || {
        attractors::maple_leaf().paint(0xfff8ec, &[0xf8a818, 0xe04010, 0x901020])
    }),
    ("Lorenz attractor", || {
        attractors::lorenz().paint(0x100c28, &[0xffffff, 0xffd050, 0xff60a0, 0x50b0ff])
    }),
];

fn view(
    formula: Formula,
    center: (f64, f64),
    radius: f64,
    turn_degrees: f64,
    times: (f32, f32),
) -> View {
    View { formula, center, radius, turn_degrees, times }
}
