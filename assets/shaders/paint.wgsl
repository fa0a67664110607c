// Farside's one material. All lighting is worked out for each vertex, so that a pixel costs at most one texture read,
// but for the shadow map on a graphics card.
#import bevy_pbr::{mesh_functions::get_world_from_local, mesh_view_bindings::{globals, view}}
#ifdef SHADOWED
#import bevy_pbr::shadows::fetch_directional_shadow
#endif

// `Light` in light.rs, and then the coat's own two fields in material.rs.
struct Lighting {
    sun: vec4<f32>,
    sunlight: vec4<f32>,
    skylight: vec4<f32>,
    bounce: vec4<f32>,
    haze: vec4<f32>,
    troughs: vec4<f32>,
    crests: vec4<f32>,
    map: vec4<f32>,
    tint: vec4<f32>,
    drift: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> light: Lighting;
// r: the height below which there is shadow. g: the sunlit ground. b: grain and occlusion. a: the ground's height.
// The backdrop's has only r, from trough to crest.
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var map: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var map_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var picture_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
#ifdef PICTURED
    @location(2) uv: vec2<f32>,
#endif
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
#ifdef SHADOWED
    @location(3) world: vec4<f32>,
    @location(4) normal: vec3<f32>,
#endif
#endif
#ifdef PICTURED
    @location(5) uv: vec2<f32>,
    // What haze and rim light add, which the picture must not darken.
    @location(6) veil: vec3<f32>,
#endif
}

// Level ground is as bright under a low sun as under a high one.
fn exposure(normal: vec3<f32>) -> f32 {
    let facing = dot(normal, light.sun.xyz);
    let level = clamp(light.sun.y, 0.01, 0.99);
    return 0.76 * clamp(facing / level, 0.0, 1.0) + 0.2 * max(facing - level, 0.0) / (1.0 - level);
}

// Haze lies low, in slowly rolling banks, and thickens towards the far side of the table.
fn haze_at(world: vec3<f32>) -> f32 {
    let roll = globals.time * 0.12;
    let banks = sin(world.x * 0.27 + 2.0 * sin(world.z * 0.19) - roll) * sin(world.z * 0.41 + world.x * 0.11 + roll);
    let middle = vec3(0.5 / light.map.x, 0.0, 0.5 / light.map.y);
    let beyond = (distance(view.world_position, world) - distance(view.world_position, middle)) * light.map.x;
    return light.haze.a * clamp(0.9 + 0.6 * banks + 1.3 * beyond, 0.1, 1.6) / (1.0 + 0.5 * max(world.y, 0.0));
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let model = get_world_from_local(in.instance);
    var world = model * vec4(in.position, 1.0);
    let normal = normalize((model * vec4(in.normal, 0.0)).xyz);
    let eye = normalize(view.world_position - world.xyz);
    var color = mix(in.color.rgb, light.tint.rgb, light.tint.a);
#ifdef MODEL
    // Painted-on light from the viewer's upper left gives a model its form, even with the sun straight behind the eye.
    color *= mix(1.0, 0.84 + 0.24 * normal.y - 0.2 * dot(normal, view.world_from_view[0].xyz), in.color.a);
#endif
    var out: Fragment;
    out.color = vec4(color, in.color.a);
#ifdef SPRITE
    // In place of a normal, it has its offset across and along the drift, and its phase.
    let age = fract(globals.time / light.drift.w + in.normal.z);
    let across = normalize(cross(light.drift.xyz, eye));
    let travel = light.drift.xyz * light.drift.w * (age - 0.5);
    world += vec4(travel + across * in.normal.x + cross(eye, across) * in.normal.y, 0.0);
    out.color.a *= min(5.0 * min(age, 1.0 - age), 1.0);
#endif
    out.clip = view.clip_from_world * world;
#ifdef MAPPED
    out.place = vec3(world.xz * light.map.xy, world.y / light.map.z);
#endif
#ifdef SOLID
    // A vertex's alpha is how far it takes light; the rest of it glows.
    let ambient = mix(light.bounce.rgb, light.skylight.rgb, normal.y * 0.5 + 0.5);
    let rim = pow(1.0 - abs(dot(normal, eye)), 3.0) * 0.07 * light.sunlight.rgb;
    let shine = pow(max(dot(normal, normalize(light.sun.xyz + eye)), 0.0), 24.0) * 0.05;
    let depth = clamp(-world.y * 0.035, 0.0, 0.8);
    var haze = haze_at(world.xyz) * (0.3 + 0.7 * in.color.a);
    var shaded = color * ambient + rim;
#ifdef MODEL
    haze *= 0.25;
    shaded += color * light.skylight.a;
#endif
    shaded = mix(mix(mix(color, shaded, in.color.a), light.bounce.rgb, depth), light.haze.rgb, haze);
    out.color = vec4(shaded, select(0.0, in.color.a, normal.y > 0.95));
    out.sunlit = (color * exposure(normal) + shine) * light.sunlight.rgb * in.color.a * (1.0 - depth) * (1.0 - haze);
    out.place = vec3((world.xz + normal.xz * 0.18) * light.map.xy, (max(world.y, 0.0) + 0.16) / light.map.z);
#ifdef PICTURED
    out.uv = in.uv;
    out.veil = mix(rim, light.haze.rgb, haze);
#endif
#ifdef SHADOWED
    out.world = world;
    out.normal = normal;
#endif
#endif
#ifdef MIST
    let facing = abs(dot(normal, eye));
    out.color = vec4(color * (0.8 + 0.35 * dot(normal, light.sun.xyz)), in.color.a * facing * facing * facing);
#endif
#ifdef CONFINED
    let outside = max(-world.xz, world.xz - 1.0 / light.map.xy);
    out.color.a *= clamp(1.0 - max(outside.x, outside.y), 0.0, 1.0);
#endif
#ifdef GHOST
    out.color = vec4(color * (0.75 + 0.45 * dot(normal, light.sun.xyz)), 0.72);
#endif
#ifdef BACKDROP
    // Its relief is lit from its own south, so that is turned to the sun.
    let south = normalize(light.sun.xz + vec2(0.0, 1e-4));
    // Its middle is under the table's, which keeps the lines where it is mirrored far off.
    let out_from = world.xz - 0.5 / light.map.xy;
    out.place = vec3(vec2(dot(out_from, vec2(south.y, -south.x)), dot(out_from, south)) * light.map.w + 0.5, 0.0);
#endif
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef BACKDROP
    // A sampler that mirrors is far slower in software than one that clamps.
    let texel = textureSampleLevel(map, map_sampler, abs(fract(in.place.xy * 0.5 + 0.5) * 2.0 - 1.0), 0.0);
#else ifdef MAPPED
    let texel = textureSampleLevel(map, map_sampler, in.place.xy, 0.0);
#endif
#ifdef SOLID
    let on_ground = select(0.0, in.color.a, (in.place.z - texel.a) * light.map.z < 0.35);
    let aloft = (in.place.z - texel.r) * light.map.z * 7.0;
    var sun = clamp(select(aloft, (texel.g - 0.5) * light.sun.w + 0.5, on_ground > 0.0), 0.0, 1.0);
#ifdef SHADOWED
    let clear = fetch_directional_shadow(0u, in.world, in.normal, (view.view_from_world * in.world).z, in.clip.xy);
    // Where shade is a rule, the ground's is the engine's own, and any other shadow is too faint to pass for it.
    sun = select(clear, sun * (0.6 + 0.4 * clear), light.sun.w > 1.0 && on_ground > 0.0);
#endif
    var lit = in.color.rgb + in.sunlit * sun;
#ifdef PICTURED
    lit = mix(in.veil, lit, textureSample(picture, picture_sampler, in.uv).rgb);
#endif
    return vec4(lit * mix(1.0, texel.b * 2.0, on_ground), 1.0);
#else ifdef DECAL
    return vec4(in.color.rgb, select(0.0, in.color.a, abs(in.place.z - texel.a) * light.map.z < 0.3));
#else ifdef BACKDROP
    return vec4(mix(mix(light.troughs.rgb, light.crests.rgb, texel.r * texel.r), in.color.rgb, in.color.a), 1.0);
#else ifdef SILHOUETTE
    return vec4(in.color.rgb * select(0.9, 0.12, u32(in.clip.x + in.clip.y) % 5u < 2u), 1.0);
#else
    return in.color;
#endif
}
