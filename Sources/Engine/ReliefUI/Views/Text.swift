import ReliefGraphics
import ReliefSystem
import ReliefText

/// Text in any script, which wraps onto as many lines as it needs. It is shown as written, never read as markup.
public struct Text: View {
  /// A change of all letters.
  public enum Case: Sendable {
    /// To capitals.
    case uppercase
    /// To small letters.
    case lowercase
  }

  private let content: String
  var styling: [(inout _Environment) -> Void] = []

  /// Creates the view.
  public init(_ content: some StringProtocol) {
    self.content = String(content)
  }

  /// The same as `init(_:)`.
  public init(verbatim content: String) {
    self.content = content
  }

  /// The lines.
  public var body: some View {
    Primitive { environment throws(ReliefError) in
      let cased = environment.textCase.map { $0 == .uppercase ? content.uppercased() : content.lowercased() }
      return try TextNode(cased ?? content, in: styling.reduce(into: environment) { $1(&$0) })
    }
  }
}

private final class TextNode: Node {
  private let content: String
  private let font: FontDescription
  private let alignment: Double
  private let style: _Style
  private let unwrapped: TextBlock
  /// Stacks ask for the same width many times.
  private var wrapped: (width: Double, block: TextBlock)?

  init(_ content: String, in environment: _Environment) throws(ReliefError) {
    self.content = content
    font = environment.fontDescription
    alignment = environment.textAlignment.share
    style = environment.style
    unwrapped = try Typesetter.layout(content, font: font, width: .infinity, alignment: alignment)
  }

  override var boundaries: (top: Boundary, bottom: Boundary) { (.text, .text) }

  override func measure(_ proposal: Proposal) -> Size {
    block(for: proposal).size
  }

  override func draw(at origin: Point, for proposal: Proposal, on canvas: inout Canvas) {
    let silhouette = Silhouette.figure(FigureReference(block(for: proposal)), scale: Point(repeating: canvas.scale))
    canvas.fill(silhouette, in: canvas.snapped(frame(at: origin, for: proposal)), style: style)
  }

  private func block(for proposal: Proposal) -> TextBlock {
    // Adding and taking away padding can cost a width its last bits, which must not wrap the last word.
    guard let width = proposal.width, width < unwrapped.size.width - 1e-6 else { return unwrapped }
    if let wrapped, wrapped.width == width { return wrapped.block }
    // The font has loaded once already, so there is no error left to report.
    let block = (try? Typesetter.layout(content, font: font, width: width, alignment: alignment)) ?? unwrapped
    wrapped = (width, block)
    return block
  }
}
