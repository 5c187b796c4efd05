"""Reads STL, 3MF and GLB files from their specifications alone, and prints what each body in them is like, as JSON."""

import json
import struct
import sys
import zipfile
from xml.etree import ElementTree

import numpy as np


def read_stl(path):
    record = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
    records = np.fromfile(path, record, offset=84)
    assert len(records) == np.fromfile(path, "<u4", count=1, offset=80)[0]
    return [("", records["corners"])]


def read_3mf(path):
    model = ElementTree.fromstring(zipfile.ZipFile(path).read("3D/3dmodel.model"))
    objects = {each.get("id"): each for each in model.iterfind(".//{*}object")}
    (item,) = model.iterfind(".//{*}item")
    bodies = []
    for component in objects[item.get("objectid")].iterfind(".//{*}component"):
        part = objects[component.get("objectid")]
        points = np.array([[each.get(key) for key in "xyz"] for each in part.iterfind(".//{*}vertex")], float)
        faces = np.array([[each.get(f"v{n}") for n in "123"] for each in part.iterfind(".//{*}triangle")], int)
        bodies.append((model.findall(".//{*}base")[int(part.get("pindex"))].get("displaycolor"), points[faces]))
    return bodies


def read_glb(path):
    with open(path, "rb") as file:
        data = file.read()
    magic, version, length, text_length = struct.unpack_from("<4sIII", data)
    assert (magic, version, length, text_length % 4, length % 4) == (b"glTF", 2, len(data), 0, 0)
    model = json.loads(data[20 : 20 + text_length])

    def numbers(index, kind):
        view = model["bufferViews"][model["accessors"][index]["bufferView"]]
        return np.frombuffer(data, kind, view["byteLength"] // 4, 28 + text_length + view["byteOffset"]).reshape(-1, 3)

    pieces = model["meshes"][0]["primitives"]
    corners = [numbers(each["attributes"]["POSITION"], "<f4")[numbers(each["indices"], "<u4")] for each in pieces]
    return [("", np.concatenate(corners).astype(float) * 1000)]


def count_groups(count, first, second):
    """How many groups are left of `count` things, once each of `first` is joined to its fellow in `second`."""
    leader = np.arange(count)
    while (leader[first] != leader[second]).any():
        np.minimum.at(leader, np.maximum(leader[first], leader[second]), np.minimum(leader[first], leader[second]))
        while (leader[leader] != leader).any():
            leader = leader[leader]
    return len(np.unique(leader))


def measure(color, corners):
    # Corners are joined by where they are, as a slicer joins them.
    corners = corners.astype(float) + 0.0
    places, starts = np.unique(corners.reshape(-1, 3).view("V24"), return_inverse=True)
    points, starts = places.view(float).reshape(-1, 3), starts.ravel()
    following = np.roll(np.arange(len(starts)).reshape(-1, 3), -1, axis=1).ravel()
    edges, backward = starts * len(points) + starts[following], starts[following] * len(points) + starts
    order = np.argsort(edges)
    is_closed = (np.diff(edges[order]) > 0).all() and (edges[order] == np.sort(backward)).all()
    is_closed = bool(is_closed and (edges != backward).all())
    everyone = np.arange(len(edges))
    twins = order[np.searchsorted(edges[order], backward)] if is_closed else everyone
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    is_lowest = (corners[:, :, 2] == points[:, 2].min()).all(axis=1)
    return {
        "color": color,
        "triangles": len(corners),
        # Each edge has one triangle each way, and the triangles around each point make one fan.
        "isManifold": is_closed and count_groups(len(edges), everyone, following[twins]) == len(points),
        "pieces": count_groups(len(points), starts, starts[following]),
        "volume": (normals * corners[:, 0]).sum() / 6,
        "footprint": -normals[is_lowest, 2].sum() / 2,
        "overhang": -np.minimum(normals[~is_lowest, 2], 0).sum() / 2,
        "low": points.min(axis=0).tolist(),
        "high": points.max(axis=0).tolist(),
    }


if __name__ == "__main__":
    readers = {"stl": read_stl, "3mf": read_3mf, "glb": read_glb}
    print(json.dumps([[measure(*body) for body in readers[path[-3:]](path)] for path in sys.argv[1:]]))
