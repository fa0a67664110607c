//! Pictures as the bytes of a PNG or a GIF.

use crate::offscreen::Picture;
use color_quant::NeuQuant;
use std::io;

/// The palette's last place stands for a pixel that has not changed.
const UNCHANGED: u8 = 255;
/// What a blog post can bear.
const LARGEST_GIF: usize = 2_000_000;
/// Tried in turn until the file is small enough: one frame in how many is kept, and the change that a pixel ignores.
const ECONOMIES: [(usize, u8); 5] = [(1, 4), (1, 12), (2, 12), (3, 20), (6, 28)];
/// The last frame is the result, so it stays for this many hundredths of a second.
const HOLD: u16 = 300;

pub fn png(picture: &Picture) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.size.x, picture.size.y);
    encoder.set_color(png::ColorType::Rgb);
    let rgb: Vec<u8> =
        picture.rgba.as_chunks::<4>().0.iter().flat_map(|[red, green, blue, _]| [*red, *green, *blue]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(bytes)
}

/// The frames are all of one size, and `delay` hundredths of a second apart.
pub fn gif(frames: &[Picture], delay: u16) -> io::Result<Vec<u8>> {
    gif_within(LARGEST_GIF, frames, delay)
}

fn gif_within(most_bytes: usize, frames: &[Picture], delay: u16) -> io::Result<Vec<u8>> {
    let (mut palette, mut bytes) = (Palette::of(frames), Vec::new());
    for (stride, tolerance) in ECONOMIES {
        let kept: Vec<&Picture> = frames.iter().rev().step_by(stride).rev().collect();
        bytes = encode(&kept, &mut palette, delay * stride as u16, tolerance).map_err(io::Error::other)?;
        if bytes.len() <= most_bytes {
            break;
        }
    }
    Ok(bytes)
}

struct Palette {
    quantizer: NeuQuant,
    /// By the top six bits of each channel. `UNCHANGED` for one that has not been looked up.
    nearest: Vec<u8>,
}

impl Palette {
    fn of(frames: &[Picture]) -> Self {
        let samples = frames.iter().rev().step_by(frames.len().div_ceil(6).max(1));
        let pixels = samples.map(|frame| frame.rgba.as_slice()).collect::<Vec<_>>().concat();
        Self { quantizer: NeuQuant::new(6, UNCHANGED.into(), &pixels), nearest: vec![UNCHANGED; 1 << 18] }
    }

    fn place(&mut self, [red, green, blue, _]: [u8; 4]) -> u8 {
        let known = &mut self.nearest[(red as usize >> 2) << 12 | (green as usize >> 2) << 6 | blue as usize >> 2];
        if *known == UNCHANGED {
            *known = self.quantizer.index_of(&[red, green, blue, 255]) as u8;
        }
        *known
    }
}

fn encode(
    frames: &[&Picture],
    palette: &mut Palette,
    delay: u16,
    tolerance: u8,
) -> Result<Vec<u8>, gif::EncodingError> {
    let Some(first) = frames.first() else { return Ok(Vec::new()) };
    let (width, height) = (first.size.x as u16, first.size.y as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette.quantizer.color_map_rgb())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    // Each pixel as it was when it was last written.
    let mut written = first.rgba.clone();
    for (number, frame) in frames.iter().enumerate() {
        let mut places = vec![UNCHANGED; written.len() / 4];
        let rows = written.chunks_mut(usize::from(width) * 4).zip(frame.rgba.chunks(usize::from(width) * 4));
        for ((old, new), places) in rows.zip(places.chunks_mut(width.into())) {
            if number > 0 && old == new {
                continue;
            }
            for ((old, new), place) in old.as_chunks_mut::<4>().0.iter_mut().zip(new.as_chunks().0).zip(places) {
                if number == 0 || differs(old, new, tolerance) {
                    (*old, *place) = (*new, palette.place(*new));
                }
            }
        }
        let delay = if number + 1 == frames.len() { HOLD } else { delay };
        let frame = gif::Frame::from_indexed_pixels(width, height, places, Some(UNCHANGED));
        encoder.write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame })?;
    }
    encoder.into_inner()
}

fn differs(old: &[u8; 4], new: &[u8; 4], tolerance: u8) -> bool {
    old[0].abs_diff(new[0]) > tolerance || old[1].abs_diff(new[1]) > tolerance || old[2].abs_diff(new[2]) > tolerance
}

#[cfg(test)]
mod tests {
    use super::*;
    use bevy::math::UVec2;

    /// Blue, with a red column.
    fn stripe(column: usize) -> Picture {
        let pixel = |index: usize| if index % 64 == column { [220, 30, 30, 255] } else { [20, 40, 200, 255] };
        Picture { size: UVec2::splat(64), rgba: (0..64 * 64).flat_map(pixel).collect() }
    }

    #[test]
    fn a_gif_holds_only_what_changes_and_dwells_on_its_last_frame() {
        let bytes = gif(&[stripe(3), stripe(9)], 8).unwrap();
        let mut decoder = gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap();
        let [first, last] = [(); 2].map(|()| decoder.read_next_frame().unwrap().unwrap().clone());
        assert_eq!((first.delay, last.delay), (8, HOLD));
        assert!(!first.buffer.contains(&UNCHANGED));
        let changed: Vec<usize> = (0..64).filter(|column| last.buffer[*column] != UNCHANGED).collect();
        assert_eq!(changed, [3, 9]);
        assert_eq!((last.buffer[3], last.buffer[9]), (first.buffer[9], first.buffer[3]));
        assert_ne!(first.buffer[3], first.buffer[9]);
    }

    #[test]
    fn a_gif_that_is_too_large_keeps_every_other_frame_for_twice_as_long() {
        let frames: Vec<_> = (0..12).map(stripe).collect();
        let most = gif(&frames, 8).unwrap().len() - 1;
        let bytes = gif_within(most, &frames, 8).unwrap();
        let mut decoder = gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap();
        let delays: Vec<_> = std::iter::from_fn(|| Some(decoder.read_next_frame().unwrap()?.delay)).collect();
        assert_eq!((delays, bytes.len() <= most), (vec![16, 16, 16, 16, 16, HOLD], true));
    }

    #[test]
    fn a_png_reads_back_as_it_was() {
        let mut reader = png::Decoder::new(io::Cursor::new(png(&stripe(1)).unwrap())).read_info().unwrap();
        let mut rgb = vec![0; 64 * 64 * 3];
        reader.next_frame(&mut rgb).unwrap();
        assert_eq!(rgb[..6], [20, 40, 200, 220, 30, 30]);
    }
}
