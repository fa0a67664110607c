// In place of egui's own shader, which raises each pixel to two powers. This one does that for each vertex.

struct Screen {
    scale: vec2<f32>,
    translation: vec2<f32>,
}

@group(0) @binding(0) var<uniform> screen: Screen;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var image_sampler: sampler;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // The square root of the light, which fades across an edge much as sRGB does.
    @location(0) color: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@vertex
fn vs_main(
    @location(0) position: vec2<f32>,
    @location(1) uv: vec2<f32>,
    @location(2) color: vec4<f32>,
    @location(3) depth: f32,
) -> Fragment {
    let light = select(pow((color.rgb + 0.055) / 1.055, vec3(2.4)), color.rgb / 12.92, color.rgb < vec3(0.04045));
    return Fragment(vec4(position * screen.scale + screen.translation, depth, 1.0), vec4(sqrt(light), color.a), uv);
}

@fragment
fn fs_fill(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(in.color.rgb * in.color.rgb, 1.0);
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    return textureSampleLevel(image, image_sampler, in.uv, 0.0) * vec4(in.color.rgb * in.color.rgb, in.color.a);
}
