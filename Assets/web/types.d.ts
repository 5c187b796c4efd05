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
  /** SVG path data, which shapes share. */
  lines: string[];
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

/** One flat layer, a lone solid, or solids that share a height field. */
interface Stack {
  layers: Layer[];
  /** `reflections` is an image: the table for each roughness, and below those their alphas. */
  lighting?: { light: Tilt[]; softness: number; reflections?: number };
  field?: Field;
}

interface Field {
  /** Whether the first solid runs on without end. */
  fillsPage: boolean;
  /** The room for shade around its solids, and how far apart their levels are. */
  margin: number;
  span: number;
  scatter: number;
  grain?: Grain;
  glass?: { roughness: number; clarity: number };
}

interface Grain {
  length: number;
  gains: number[];
  patterns: Pattern[];
}

/** See Substances.swift. */
interface Pattern {
  levels: number[];
  falloff: number;
  stretch: number;
  spots?: number;
  veins?: number;
  rings?: number;
  warp?: number;
  tint: number;
  height: number;
}

interface Layer {
  box: Rect;
  /** How the box moves within its stack. */
  slide: Tilt[];
  /** Whether it covers the whole picture, in place of its box. */
  isWallpaper?: boolean;
  shape: number;
  ramp: number;
  /** The gradient's start and end, from the corner of the box. */
  gradient: Tilt[][];
  shadows: { inner: boolean; color: Color; radius: number; offset: Tilt[] }[];
  depth?: Depth;
  /** In a field: the flat layers, in its own space, that it takes its colours from. Without any it is plain. */
  inks?: Layer[];
}

interface Depth {
  height: number;
  bevel: number;
  profile: "flat" | "round" | "dome";
  /** How metallic, how clear, how iridescent and how grainy. */
  finish: number[];
  /** Which table of reflections it reads. */
  table: number;
}

/** Measured from the top left corner of a layer's box. */
interface Shape {
  /** Whether it stretches with its box when that is rounded to pixels. Text does not. */
  stretches: boolean;
  bounds: Rect;
  /** The points in one unit of path data, or 0 if it is empty. */
  unit: number;
  /**
   * Each is filled, or with a radius stroked, and may erase what is in it or outside it. A line of text has a baseline,
   * which is put on a whole pixel.
   */
  paths: { line: number; baseline?: number; radius?: number; blend?: "out" | "in" }[];
  /** A silhouette too soft or intricate for a path, and what the fill is tinted by. */
  mask?: { image: number; area: Rect };
  ink?: { image: number; area: Rect };
  /** Whether it was to keep its own colours, and has none. */
  black: boolean;
}

/** The constants of Lighting.swift and Baking.swift. An export writes each one in place of `numbers.name`. */
declare const numbers: Record<string, number>;
