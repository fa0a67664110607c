//! PNG and JPEG, made into textures.

use crate::table::lighting::material::picture;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use image::{DynamicImage, ImageDecoder, ImageReader, imageops::FilterType};

/// In pixels.
const LONGEST_SIDE: u32 = 10_000;

/// The longest side that a picture keeps, and what lies past its edge.
#[derive(Clone, Copy)]
pub struct Purpose(u32, ImageAddressMode);

pub const MAT: Purpose = Purpose(4096, ImageAddressMode::ClampToEdge);
pub const TEXTURE: Purpose = Purpose(1024, ImageAddressMode::Repeat);

pub fn decode(bytes: &[u8], Purpose(longest, beyond): Purpose) -> Result<Image, String> {
    let unsound = |error: image::ImageError| format!("is not a sound PNG or JPEG picture: {error}");
    let format = image::guess_format(bytes).map_err(|_| "is not a PNG or JPEG picture")?;
    let mut header = ImageReader::with_format(std::io::Cursor::new(bytes), format).into_decoder().map_err(unsound)?;
    if header.dimensions().0.max(header.dimensions().1) > LONGEST_SIDE {
        return Err(format!("is larger than the limit of {LONGEST_SIDE} pixels each way"));
    }
    let mut full = image::load_from_memory(bytes).map_err(unsound)?;
    if full.width().max(full.height()) > longest {
        full = full.resize(longest, longest, FilterType::Triangle);
    }
    // A photograph may be stored on its side.
    header.orientation().into_iter().for_each(|orientation| full.apply_orientation(orientation));
    let size = UVec2::new(full.width(), full.height());
    let halve = |level: &DynamicImage| {
        let (wide, high) = (level.width() / 2, level.height() / 2);
        (wide + high > 0).then(|| level.thumbnail_exact(wide.max(1), high.max(1)))
    };
    let levels: Vec<_> = std::iter::successors(Some(full.into_rgba8().into()), halve).collect();
    let mut texture = picture(UVec2::ONE, vec![0; 4], TextureFormat::Rgba8UnormSrgb);
    (texture.texture_descriptor.size.width, texture.texture_descriptor.size.height) = size.into();
    texture.texture_descriptor.mip_level_count = levels.len() as u32;
    texture.data = Some(levels.iter().map(DynamicImage::as_bytes).collect::<Vec<_>>().concat());
    let mut sampler = ImageSamplerDescriptor {
        mipmap_filter: bevy::image::ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    };
    sampler.set_address_mode(beyond);
    texture.sampler = ImageSampler::Descriptor(sampler);
    Ok(texture)
}
