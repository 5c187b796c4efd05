// What an export hands to the runtime. Lengths are points, and colours are premultiplied, from 0 to 1.

type Point = [x: number, y: number];
type Rect = [left: number, top: number, right: number, bottom: number];
type Color = [red: number, green: number, blue: number, alpha: number];
/** base + roll × the roll + pitch × the pitch. */
type Tilt = [base: number, roll: number, pitch: number];

interface Pose {
  roll: number;
  pitch: number;
}

interface Scene {
  label: string;
  size: Point;
  background: Color;
  rest: Pose;
  followsTilt: boolean;
  /** WebP files in base64. The last is the whole scene at rest. */
  images: string[];
  /** Evenly spaced colours, four bytes each, in base64. */
  ramps: string[];
  shapes: Shape[];
  root: SceneNode;
}

interface SceneNode {
  frame?: Rect;
  opacity?: Tilt;
  offset?: [Tilt, Tilt];
  rotations?: { degrees: Tilt; axis: [number, number, number]; anchor: [number, number, number]; perspective: number }[];
  /** A node has one of these two. */
  children?: SceneNode[];
  layer?: Layer;
}

interface Layer {
  box: Rect;
  shape: number;
  ramp: number;
  /** The gradient's start and end, as fractions of the box. */
  gradient: [Tilt, Tilt, Tilt, Tilt];
  shadows: { inner: boolean; color: Color; radius: number; offset: [Tilt, Tilt] }[];
  depth?: { height: number; bevel: number; round: boolean; material: string; light: [Tilt, Tilt]; softness: number };
}

/** Measured from the top left corner of a layer's box. */
interface Shape {
  /** Whether it stretches with its box when that is rounded to pixels. Text does not. */
  stretches: boolean;
  bounds: Rect;
  /** The points in one unit of path data. */
  unit: number;
  /** SVG path data. A line of text has a baseline, which is put on a whole pixel. A solid has one path, of polygons. */
  paths: { data: string; baseline?: number }[];
  /** The lines between a solid's colours. */
  borders?: string;
  /** A silhouette too soft or intricate for a path, and what the fill is tinted by. */
  mask?: { image: number; area: Rect };
  ink?: { image: number; area: Rect };
  /** Whether it was to keep its own colours, and has none. */
  black: boolean;
}

/** The text of the GLSL files, which an export puts in front of the scripts. */
declare const shaders: Record<string, string>;
