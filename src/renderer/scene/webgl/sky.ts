import { BackSide, BufferAttribute, BufferGeometry, Mesh, Points, ShaderMaterial, SphereGeometry } from 'three';

// The sky keeps one wide field of view, so that it stays a sky in the flat views too.
const AT_INFINITY = /* glsl */ `
  vec4 atInfinity(vec3 way) {
    vec3 seen = mat3(viewMatrix) * way;
    return vec4(seen.x * 2.0 * projectionMatrix[0][0] / projectionMatrix[1][1], seen.y * 2.0, 0.0, -seen.z);
  }
  const vec3 GALACTIC_POLE = vec3(0.55, 0.42, 0.72);
`;

const STARS = 2600;

/** The stars are the same every time, so that pictures of one game are alike. */
const scatter = (index: number): number => Math.abs((Math.sin(index * 12.9898) * 43758.5453) % 1);

function stars(): Points<BufferGeometry, ShaderMaterial> {
  const places = Array.from({ length: STARS }, (_, star) => {
    const [height, angle] = [scatter(star + 1) * 2 - 1, scatter(star + STARS) * 2 * Math.PI];
    // The length of a star's direction encodes its brightness.
    const size = 1 + scatter(star + 2 * STARS) ** 5;
    const level = Math.sqrt(1 - height * height) * size;
    return [level * Math.cos(angle), level * Math.sin(angle), height * size];
  });
  const position = new BufferAttribute(new Float32Array(places.flat()), 3);
  const material = new ShaderMaterial({
    transparent: true,
    depthTest: false,
    vertexShader: /* glsl */ `${AT_INFINITY}
      varying float brightness;
      void main() {
        brightness = length(position) - 1.0;
        gl_Position = atInfinity(position);
        gl_PointSize = 2.0 + brightness * 1.5;
      }`,
    fragmentShader: /* glsl */ `
      varying float brightness;
      void main() {
        gl_FragColor = vec4(0.78, 0.85, 1.0, (0.26 + brightness * 0.5) * smoothstep(0.7, 0.1, length(gl_PointCoord - 0.5)));
      }`,
  });
  return new Points(new BufferGeometry().setAttribute('position', position), material);
}

function haze(): Mesh<SphereGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({
    side: BackSide,
    depthTest: false,
    vertexShader: /* glsl */ `${AT_INFINITY}
      varying vec3 colour;
      void main() {
        float off = dot(position, GALACTIC_POLE) + 0.07 * sin(position.x * 7.0) * sin(position.y * 5.0 + 1.0);
        float sunward = pow(max(0.0, position.y), 14.0);
        colour = vec3(0.018, 0.028, 0.056) + vec3(0.022, 0.036, 0.075) * exp(-off * off * 14.0) + vec3(0.06, 0.04, 0.02) * sunward;
        gl_Position = atInfinity(position);
      }`,
    // A little noise hides the bands in so dark a gradient.
    fragmentShader: /* glsl */ `
      varying vec3 colour;
      void main() {
        gl_FragColor = vec4(colour + (fract(dot(gl_FragCoord.xy, vec2(0.75, 0.5))) - 0.5) / 255.0, 1.0);
      }`,
  });
  return new Mesh(new SphereGeometry(1, 48, 32), material);
}

export const makeSky = () => [haze(), stars()];
