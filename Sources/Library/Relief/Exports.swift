@_exported import Foundation
@_exported import Observation
@_exported import ReliefUI

@_exported import enum ReliefGraphics.BlendMode
@_exported import enum ReliefGraphics.CGLineCap
@_exported import enum ReliefGraphics.CGLineJoin
@_exported import enum ReliefGraphics.DepthEdges
@_exported import enum ReliefGraphics.DepthMaterial
@_exported import enum ReliefGraphics.DepthProfile
@_exported import enum ReliefGraphics.DepthSubstance
@_exported import struct ReliefGraphics.Finish
@_exported import enum ReliefImage.ImageMask
@_exported import class ReliefMotion.MotionManager
@_exported import enum ReliefParts.PieceOutline
@_exported import struct ReliefSystem.ReliefError
