import ReliefGraphics
import ReliefSystem

/// Takes the space that it is offered, and resolves its content only once its frame is known.
package struct FrameReader: View {
  private let content: (Rect, _Environment) -> _Nodes

  package init(content: @escaping (Rect, _Environment) -> _Nodes) {
    self.content = content
  }

  package var body: some View {
    Primitive { environment in
      EffectNode(Node()) { frame, canvas, _ in
        let layers = ZStackNode(content(frame, environment.along(nil)).list, alignment: .topLeading)
        layers.draw(at: frame.min, for: Proposal(frame.size), on: &canvas)
      }
    }
  }
}
