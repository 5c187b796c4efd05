// The binary carries its assets, because a SwiftPM resource bundle is lost once the program is copied elsewhere.
#include "assets.h"

#include <string.h>

#pragma clang diagnostic ignored "-Wc23-extensions"

static const struct {
  const char *path;
  const unsigned char *text;
} assets[] = {
  {"scenes/showcase.json", (const unsigned char[]){
#embed "../../../Assets/scenes/showcase.json" suffix(, 0)
  }},
  {"scenes/still.json", (const unsigned char[]){
#embed "../../../Assets/scenes/still.json" suffix(, 0)
  }},
  {"scenes/inner.json", (const unsigned char[]){
#embed "../../../Assets/scenes/inner.json" suffix(, 0)
  }},
  {"scenes/emboss.json", (const unsigned char[]){
#embed "../../../Assets/scenes/emboss.json" suffix(, 0)
  }},
  {"scenes/stack.json", (const unsigned char[]){
#embed "../../../Assets/scenes/stack.json" suffix(, 0)
  }},
  {"scenes/peek.json", (const unsigned char[]){
#embed "../../../Assets/scenes/peek.json" suffix(, 0)
  }},
  {"scenes/dividers.json", (const unsigned char[]){
#embed "../../../Assets/scenes/dividers.json" suffix(, 0)
  }},
  {"scenes/sections.json", (const unsigned char[]){
#embed "../../../Assets/scenes/sections.json" suffix(, 0)
  }},
  {"scenes/card.json", (const unsigned char[]){
#embed "../../../Assets/scenes/card.json" suffix(, 0)
  }},
  {"web/blur.frag", (const unsigned char[]){
#embed "../../../Assets/web/blur.frag" suffix(, 0)
  }},
  {"web/carving.js", (const unsigned char[]){
#embed "../../../Assets/web/carving.js" suffix(, 0)
  }},
  {"web/element.d.ts.txt", (const unsigned char[]){
#embed "../../../Assets/web/element.d.ts.txt" suffix(, 0)
  }},
  {"web/element.js", (const unsigned char[]){
#embed "../../../Assets/web/element.js" suffix(, 0)
  }},
  {"web/field.frag", (const unsigned char[]){
#embed "../../../Assets/web/field.frag" suffix(, 0)
  }},
  {"web/field.js", (const unsigned char[]){
#embed "../../../Assets/web/field.js" suffix(, 0)
  }},
  {"web/fill.glsl", (const unsigned char[]){
#embed "../../../Assets/web/fill.glsl" suffix(, 0)
  }},
  {"web/gpu.js", (const unsigned char[]){
#embed "../../../Assets/web/gpu.js" suffix(, 0)
  }},
  {"web/grain.js", (const unsigned char[]){
#embed "../../../Assets/web/grain.js" suffix(, 0)
  }},
  {"web/grid.js", (const unsigned char[]){
#embed "../../../Assets/web/grid.js" suffix(, 0)
  }},
  {"web/group.frag", (const unsigned char[]){
#embed "../../../Assets/web/group.frag" suffix(, 0)
  }},
  {"web/layer.frag", (const unsigned char[]){
#embed "../../../Assets/web/layer.frag" suffix(, 0)
  }},
  {"web/light.glsl", (const unsigned char[]){
#embed "../../../Assets/web/light.glsl" suffix(, 0)
  }},
  {"web/motion.js", (const unsigned char[]){
#embed "../../../Assets/web/motion.js" suffix(, 0)
  }},
  {"web/outline.js", (const unsigned char[]){
#embed "../../../Assets/web/outline.js" suffix(, 0)
  }},
  {"web/painter.js", (const unsigned char[]){
#embed "../../../Assets/web/painter.js" suffix(, 0)
  }},
  {"web/plane.glsl", (const unsigned char[]){
#embed "../../../Assets/web/plane.glsl" suffix(, 0)
  }},
  {"web/types.d.ts", (const unsigned char[]){
#embed "../../../Assets/web/types.d.ts" suffix(, 0)
  }},
  {"web/quad.vert", (const unsigned char[]){
#embed "../../../Assets/web/quad.vert" suffix(, 0)
  }},
  {"web/sides.glsl", (const unsigned char[]){
#embed "../../../Assets/web/sides.glsl" suffix(, 0)
  }},
  {"web/sky.frag", (const unsigned char[]){
#embed "../../../Assets/web/sky.frag" suffix(, 0)
  }},
  {"web/skyline.frag", (const unsigned char[]){
#embed "../../../Assets/web/skyline.frag" suffix(, 0)
  }},
  {"web/solid.frag", (const unsigned char[]){
#embed "../../../Assets/web/solid.frag" suffix(, 0)
  }},
  {"web/sprite.js", (const unsigned char[]){
#embed "../../../Assets/web/sprite.js" suffix(, 0)
  }},
  {"web/stack.js", (const unsigned char[]){
#embed "../../../Assets/web/stack.js" suffix(, 0)
  }},
};

const char *relief_asset(const char *path) {
  for (size_t i = 0; i < sizeof assets / sizeof *assets; i++)
    if (strcmp(assets[i].path, path) == 0) return (const char *)assets[i].text;
  return NULL;
}
