"""The benchmark's frame in OpenCV, the fastest peer that we found: shade the glyph flat, then warp its box once."""

import cv2
import numpy as np
from llvmpipe import (
    HEIGHT,
    MARGIN,
    RADIUS,
    SIDE,
    TRAVEL,
    WIDTH,
    milliseconds,
    pose,
    turn,
)
from scipy import ndimage


def translation(x: float, y: float) -> np.ndarray:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


class Peer:
    """It has one thread, and its blur and its fill are made beforehand."""

    def __init__(self, mask: np.ndarray) -> None:
        cv2.setNumThreads(1)
        self.blur = ndimage.gaussian_filter(np.pad(mask, MARGIN).astype(float), RADIUS).round().astype("u1")
        share = np.minimum((np.arange(SIDE) + 0.5) / (0.7 * SIDE), 1)[:, None, None]
        blue = np.minimum((1 - share) * [47.5, 158, 277, 255] + share * [0, 122, 255, 255], 255)
        self.fill = (blue * mask[..., None] / 255).round().astype("u1")
        self.page = np.repeat(255 - mask[..., None], 4, axis=2)
        left, top, width, height = cv2.boundingRect(mask)
        self.corners = np.array([[x, y, 1] for x in (left - 1, left + width + 1) for y in (top - 1, top + height + 1)]).T
        self.light, self.flat = np.empty_like(mask), np.empty_like(self.fill)
        self.target = np.full((HEIGHT, WIDTH, 4), 255, "u1")
        self.box = np.s_[:0]

    def draw(self, frame: int) -> None:
        roll, pitch = pose(frame)
        middle = MARGIN + (SIDE - 1) / 2
        cv2.getRectSubPix(self.blur, (SIDE, SIDE), (middle - TRAVEL * roll, middle - TRAVEL * pitch), self.light)
        cv2.cvtColor(self.light, cv2.COLOR_GRAY2RGBA, self.flat)
        cv2.multiply(self.flat, self.fill, self.flat, 1 / 255)
        cv2.add(self.flat, self.page, self.flat)

        warp = translation(WIDTH / 2, HEIGHT / 2) @ turn(roll, pitch) @ translation(-SIDE / 2, -SIDE / 2)
        seen = warp @ self.corners
        left, top = np.maximum((seen[:2] / seen[2]).min(1), 0).astype(int)
        right, bottom = np.minimum((seen[:2] / seen[2]).max(1) + 1, [WIDTH, HEIGHT]).astype(int)
        self.target[self.box] = 255
        self.box = np.s_[top:bottom, left:right]
        # OpenCV centres pixels on whole numbers.
        warp = translation(-left - 0.5, -top - 0.5) @ warp @ translation(0.5, 0.5)
        size = (right - left, bottom - top)
        cv2.warpPerspective(self.flat, warp, size, self.target[self.box], cv2.INTER_LINEAR, cv2.BORDER_CONSTANT, (255,) * 4)

    def picture(self, frame: int) -> np.ndarray:
        self.draw(frame)
        return self.target[..., :3]

    def milliseconds(self) -> float:
        return milliseconds(self.draw)
