// Farside's one material. All lighting is worked out for each vertex, so that a pixel costs at most one texture read.
#import bevy_pbr::{mesh_functions::get_world_from_local, mesh_view_bindings::view}

struct Lighting {
    sun: vec4<f32>,
    sunlight: vec4<f32>,
    skylight: vec4<f32>,
    bounce: vec4<f32>,
    // xy: from table inches to the map's coordinates. z: the inches of height that a full channel stands for.
    map: vec4<f32>,
    // rgb is mixed in by a.
    tint: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> light: Lighting;
// r: the height below which there is shadow. g: occlusion. b: grain. a: the ground's height.
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var map: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var map_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(5) color: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) color: vec4<f32>,
#ifdef MAPPED
    @location(1) place: vec3<f32>,
#endif
#ifdef SOLID
    @location(2) sunlit: vec3<f32>,
#endif
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let model = get_world_from_local(in.instance);
    let world = model * vec4(in.position, 1.0);
    let normal = normalize((model * vec4(in.normal, 0.0)).xyz);
    let eye = normalize(view.world_position - world.xyz);
    let color = mix(in.color.rgb, light.tint.rgb, light.tint.a);
    var out: Fragment;
    out.clip = view.clip_from_world * world;
    out.color = vec4(color, in.color.a);
#ifdef MAPPED
    out.place = vec3(world.xz * light.map.xy, world.y / light.map.z);
#endif
#ifdef SOLID
    // A vertex's alpha is how far it takes light; the rest of it glows.
    let ambient = mix(light.bounce.rgb, light.skylight.rgb, normal.y * 0.5 + 0.5);
    let rim = pow(1.0 - abs(dot(normal, eye)), 3.0) * 0.07 * light.sunlight.rgb;
    let shine = pow(max(dot(normal, normalize(light.sun.xyz + eye)), 0.0), 24.0) * 0.05;
    let haze = clamp(-world.y * 0.035, 0.0, 0.8);
    let shaded = mix(color, color * ambient + rim, in.color.a);
    out.color = vec4(mix(shaded, light.bounce.rgb, haze), select(0.0, in.color.a, normal.y > 0.95));
    out.sunlit = (color * max(dot(normal, light.sun.xyz), 0.0) + shine) * light.sunlight.rgb * in.color.a * (1.0 - haze);
    out.place = vec3((world.xz + normal.xz * 0.18) * light.map.xy, (max(world.y, 0.0) + 0.16) / light.map.z);
#endif
#ifdef MIST
    let facing = abs(dot(normal, eye));
    out.color = vec4(color * (0.8 + 0.35 * dot(normal, light.sun.xyz)), in.color.a * facing * facing * facing);
#endif
#ifdef GHOST
    out.color = vec4(color * (0.75 + 0.45 * dot(normal, light.sun.xyz)), 0.72);
#endif
#ifdef BACKDROP
    out.place = vec3(in.position.xz * light.map.xy + 0.5, 0.0);
#endif
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef MAPPED
    let texel = textureSampleLevel(map, map_sampler, in.place.xy, 0.0);
#endif
#ifdef SOLID
    let sun = clamp((in.place.z - texel.r) * light.map.z * 7.0, 0.0, 1.0);
    let on_ground = select(0.0, in.color.a, (in.place.z - texel.a) * light.map.z < 0.35);
    return vec4((in.color.rgb + in.sunlit * sun) * mix(1.0, texel.g * texel.b * 2.0, on_ground), 1.0);
#else ifdef DECAL
    return vec4(in.color.rgb, select(0.0, in.color.a, abs(in.place.z - texel.a) * light.map.z < 0.3));
#else ifdef BACKDROP
    // The map holds the square root of its colours, which keeps the darks from banding.
    return vec4(mix(texel.rgb * texel.rgb, in.color.rgb, in.color.a), 1.0);
#else ifdef SILHOUETTE
    return vec4(in.color.rgb * select(0.9, 0.12, u32(in.clip.x + in.clip.y) % 5u < 2u), 1.0);
#else
    return in.color;
#endif
}
