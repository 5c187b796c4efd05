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

/** Slow work, which yields wherever it may be left until a later frame. True asks for that. */
type Work<Result = void> = Generator<boolean | void, Result>;

interface Scene {
  label: string;
  size: Point;
  background: Color;
  rest: Pose;
  followsTilt: boolean;
  /** WebP files in base64. */
  images: string[];
  /** The whole scene at rest, likewise. If it follows CSS's `color`, it is here in black and in white. */
  stills: string[];
  /** Evenly spaced colours, four bytes each, in base64. One that follows `color` is here twice too. */
  ramps: string[][];
  shapes: Shape[];
  /** The images that are tables: a finish's has its alpha in a second half below. See ReliefRaster/Solid. */
  finishes: number[];
  substances: number[];
  nodes: SceneNode[];
}

type SceneNode = Transform | Stack;

/** It has one of `opacity`, `offset`, `scale` and `degrees`. */
interface Transform {
  frame: Rect;
  opacity?: Tilt;
  offset?: Tilt[];
  scale?: Tilt[];
  degrees?: Tilt;
  axis?: [number, number, number];
  /** Shares of the frame, and points towards the viewer. */
  anchor?: [number, number, number];
  perspective?: number;
  /** Whether it holds several layers, which must be faded as one. */
  isGroup: boolean;
  children: SceneNode[];
}

/** One flat layer, or solids that share a space. */
interface Stack {
  layers: Layer[];
  /** The solids that shade the page together, in batches. */
  pageShaders?: number[][];
}

interface Layer {
  box: Rect;
  /** How the box moves within its stack. */
  slide: Tilt[];
  shape: number;
  ramp: number;
  /** The gradient's start and end, as fractions of the box. */
  gradient: Tilt[][];
  shadows: { inner: boolean; color: Color; radius: number; offset: Tilt[] }[];
  depth?: Depth;
}

interface Depth {
  base: number;
  height: number;
  bevel: number;
  round: boolean;
  light: Tilt[];
  softness: number;
  /** The other solids of its stack that can shade it, or hide it. */
  neighbors: number[];
  finish?: number;
  diffuse: number;
  substance?: number;
  grainSize: number;
}

/** Measured from the top left corner of a layer's box. */
interface Shape {
  /** Whether it stretches with its box when that is rounded to pixels. Text does not. */
  stretches: boolean;
  bounds: Rect;
  /** The points in one unit of path data, or 0 if it is empty. */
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

/** The text of the GLSL files, and as "lighting" the constants of Lighting.swift, which an export supplies. */
declare const shaders: Record<string, string>;
