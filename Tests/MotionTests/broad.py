#!/usr/bin/env python3
"""broad.py RELIEF TRIAL.mat...: the mean inclination error of `relief attitude` on BROAD trials, beside VQF's.

The trials are in data_mat/ of https://github.com/dlaidig/broad. Needs numpy, scipy and vqf.
"""

import subprocess
import sys
import tempfile

import numpy as np
from scipy.io import loadmat
from scipy.spatial.transform import Rotation
from vqf import VQF

PERIOD = 0.0035
# The bias added to each gyro axis in degrees per second, and how many seconds of the opening rest are kept.
CONDITIONS = {"as recorded": (0, np.inf), "biased": (2, np.inf), "biased, picked up at once": (1.155, 0.5)}


def in_pad_frame(vectors):
    return np.ascontiguousarray(vectors[:, [0, 2, 1]] * [1.0, 1.0, -1.0])


def up_vectors(quaternions):
    return Rotation.from_quat(quaternions[:, [1, 2, 3, 0]]).inv().apply([0, 0, 1])


def relief_up(relief, gyro, acceleration):
    with tempfile.NamedTemporaryFile(suffix=".csv") as file:
        np.savetxt(file.name, np.c_[np.arange(len(gyro)) * PERIOD, gyro, acceleration], "%.6f", ",")
        table = subprocess.check_output([relief, "attitude", file.name], text=True)
    return np.loadtxt(table.splitlines(), delimiter=",", skiprows=1)[:, 3:]


def errors(relief, trial, bias, rest):
    """Relief's and VQF's rms angle to the optically measured up vector while moving, in degrees."""
    moving = trial["movement"].ravel() == 1
    kept = np.arange(len(moving)) >= moving.argmax() - rest / PERIOD
    scored = (moving & np.isfinite(trial["opt_quat"]).all(axis=1))[kept]
    truth = in_pad_frame(up_vectors(trial["opt_quat"][kept][scored]))
    gyro = in_pad_frame(trial["imu_gyr"][kept]) + np.radians(bias)
    acceleration = in_pad_frame(trial["imu_acc"][kept])
    estimates = relief_up(relief, gyro, acceleration), up_vectors(VQF(PERIOD).updateBatch(gyro, acceleration)["quat6D"])
    angles = [2 * np.arcsin(np.linalg.norm(up[scored] - truth, axis=1) / 2) for up in estimates]
    return np.degrees(np.sqrt(np.mean(np.square(angles), axis=1)))


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    trials = [loadmat(path) for path in sys.argv[2:]]
    for name, condition in CONDITIONS.items():
        ours, theirs = np.mean([errors(sys.argv[1], trial, *condition) for trial in trials], axis=0)
        print(f"{name}: Relief {ours:.2f}°, VQF {theirs:.2f}°")
