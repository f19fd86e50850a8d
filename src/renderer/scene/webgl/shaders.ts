import { DISCS, type Disc } from '../drawing/renderer';

/** Widths and radii are in pixels, so every shader needs the picture's size. */
const VIEWPORT = /* glsl */ `
  uniform vec2 picture;
  uniform float near;
  vec4 nudged(vec4 clip, vec2 pixels) { return vec4(clip.xy + pixels * 2.0 / picture * clip.w, 0.0, clip.w); }
`;

export const LINE_SHADERS = {
  vertexShader: /* glsl */ `${VIEWPORT}
    attribute vec4 start, end, tint, style;
    varying vec4 colour;
    varying vec3 shape, place;
    void main() {
      vec4 a = viewMatrix * vec4(start.xyz, 1.0), b = viewMatrix * vec4(end.xyz, 1.0);
      if (a.z > -near && b.z > -near) { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); return; }
      if (a.z > -near) a = mix(a, b, (-near - a.z) / (b.z - a.z));
      if (b.z > -near) b = mix(b, a, (-near - b.z) / (a.z - b.z));
      a = projectionMatrix * a;
      b = projectionMatrix * b;
      vec2 run = (b.xy / b.w - a.xy / a.w) * picture / 2.0;
      float across = position.y * (tint.w / 2.0 + 1.0), far = position.x / 2.0 + 0.5;
      vec4 clip = nudged(far > 0.5 ? b : a, vec2(-run.y, run.x) / max(length(run), 1e-6) * across);
      // With w at 1, dashes and widths are even on the screen and not in space.
      gl_Position = vec4(clip.xy / clip.w, 0.0, 1.0);
      colour = vec4(tint.rgb, mix(start.w, end.w, far));
      shape = vec3(tint.w / 2.0, style.xy);
      place = vec3(across, far * length(run), 0.0);
    }`,
  fragmentShader: /* glsl */ `
    varying vec4 colour;
    varying vec3 shape, place;
    void main() {
      float edge = clamp(shape.x + 0.5 - abs(place.x), 0.0, 1.0);
      float halo = max(0.0, 1.0 - abs(place.x) / shape.x);
      float alpha = colour.a * mix(edge, halo * halo, shape.z);
      if (shape.y > 0.0) alpha *= step(fract(place.y / shape.y), 0.6);
      gl_FragColor = vec4(colour.rgb, 1.0 - shape.z) * alpha;
    }`,
};

const is = (kind: Disc): string => `kind < ${DISCS.indexOf(kind)}.5`;

export const DISC_SHADERS = {
  vertexShader: /* glsl */ `${VIEWPORT}
    attribute vec4 centre, tint, style;
    varying vec4 colour;
    varying vec3 sun;
    varying vec2 place;
    varying float kind, radius;
    void main() {
      vec4 seen = viewMatrix * vec4(centre.xyz, 1.0);
      if (seen.z > -near) { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); return; }
      radius = centre.w;
      place = position.xy * (radius + 1.5);
      gl_Position = nudged(projectionMatrix * seen, place);
      colour = tint;
      kind = style.x;
      sun = normalize(mat3(viewMatrix) * vec3(0.0, 1.0, 0.3) + vec3(0.0, 0.0, 0.9));
    }`,
  fragmentShader: /* glsl */ `
    varying vec4 colour;
    varying vec3 sun;
    varying vec2 place;
    varying float kind, radius;
    float speck(vec2 cell) { return fract(sin(dot(cell, vec2(127.1, 311.7))) * 43758.5453); }
    float cloud(vec2 at) {
      vec2 cell = floor(at), share = smoothstep(0.0, 1.0, fract(at)), next = vec2(1.0, 0.0);
      return mix(mix(speck(cell), speck(cell + next), share.x), mix(speck(cell + next.yx), speck(cell + 1.0), share.x), share.y);
    }
    float billow(vec2 at) { return cloud(at) * 0.5 + cloud(at * 2.3 + 5.0) * 0.3 + cloud(at * 5.1 + 9.0) * 0.2; }
    void main() {
      float pixels = length(place), r = min(1.0, pixels / radius);
      float inside = clamp(radius + 0.5 - pixels, 0.0, 1.0);
      float rim = clamp(1.2 - abs(pixels - radius + 0.5), 0.0, 1.0);
      float bulge = sqrt(1.0 - r * r), limb = 1.0 - bulge;
      vec4 paint = vec4(colour.rgb, 1.0), light = vec4(colour.rgb, 0.0);
      if (${is('glow')}) paint = light * (1.0 - r) * (1.0 - r) / (0.8 + 5.0 * r * r);
      else if (${is('bubble')}) paint = light * (inside * limb * limb * limb * 0.22 + rim * 0.3);
      else if (${is('fireball')}) {
        float core = (1.0 - r) * (1.0 - r);
        float heat = billow(place / radius / (0.6 + bulge) * 3.2 + colour.a);
        float flames = smoothstep(0.0, 1.1, heat * 1.25 + 0.25 - r * 0.85);
        paint = light * (inside * (flames * 1.15 + limb * limb * limb * 0.4) + rim * 0.25);
        paint += vec4(1.0, 0.85, 0.5, 0.0) * flames * flames * core;
      } else if (${is('world')}) {
        float day = smoothstep(-0.15, 0.9, dot(vec3(place / radius, bulge), sun));
        paint = vec4(colour.rgb * (0.13 + day + limb * limb * 0.6), 1.0) * inside;
      } else if (${is('ring')}) paint *= rim;
      else if (${is('cross')}) paint *= inside * clamp(1.5 - abs(abs(place.x) - abs(place.y)), 0.0, 1.0);
      else paint *= inside;
      gl_FragColor = paint * colour.a;
    }`,
};

export const HULL_SHADERS = {
  vertexShader: /* glsl */ `${VIEWPORT}
    attribute vec3 corner;
    attribute vec4 centre, nose, tint;
    varying vec3 edges, colour;
    varying float fill, shade;
    void main() {
      vec3 right = abs(nose.z) > 0.9999 ? vec3(1.0, 0.0, 0.0) : normalize(cross(nose.xyz, vec3(0.0, 0.0, 1.0)));
      mat3 turn = mat3(viewMatrix) * mat3(right, nose.xyz, cross(right, nose.xyz));
      vec4 seen = viewMatrix * vec4(centre.xyz, 1.0);
      if (seen.z > -near) { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); return; }
      float perPixel = -seen.z * 2.0 / (projectionMatrix[1][1] * picture.y);
      gl_Position = projectionMatrix * vec4(seen.xyz + turn * position * centre.w * perPixel, 1.0);
      shade = 0.62 + 0.45 * dot(turn * normal, normalize(vec3(0.55, 0.7, 0.45)));
      edges = corner;
      colour = tint.rgb;
      fill = tint.a;
    }`,
  fragmentShader: /* glsl */ `
    varying vec3 edges, colour;
    varying float fill, shade;
    void main() {
      vec3 pixels = edges / fwidth(edges);
      float edge = clamp(1.3 - min(pixels.x, min(pixels.y, pixels.z)), 0.0, 1.0);
      vec4 face = vec4(colour * shade, 1.0) * max(fill, 0.08);
      gl_FragColor = mix(face, vec4(mix(colour, vec3(1.0), fill * 0.45), 1.0), edge * 0.85);
    }`,
};
