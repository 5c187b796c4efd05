internal import CDecoders
internal import CGLib
import ReliefGraphics
import ReliefSystem

/// The first page of a PDF or Illustrator file, opened in poppler.
final class PDFDrawing: Drawing {
  let page: Rect
  private let pdf: gpointer

  init(_ file: ArtworkFile) throws(ReliefError) {
    try file.require("libpoppler-glib.so.8", from: "libpoppler-glib8", with: "poppler_document_new_from_bytes")
    // poppler would make what it could of the rest.
    guard file.bytes.find("%%EOF", from: max(file.bytes.count - 4096, 0)) != nil else { throw file.cutOff }
    var size = Size.zero
    do {
      pdf = try file.open(file.bytes) { relief_open_pdf($0, &size.width, &size.height, &$1) }
    } catch {
      guard file.bytes.find("/Encrypt") != nil else { throw error }
      throw ReliefError(file: file.path, "this PDF file needs a password", fix: "Export it again without one.")
    }
    page = Rect(size: size)
    // All that such a file shows is a notice.
    if String(taking: relief_copy_pdf_text(pdf))?.firstRange(of: "saved without PDF Content") != nil {
      throw ReliefError(
        file: file.path, "this Illustrator file was saved without its PDF content",
        fix: "Save it with \"Create PDF Compatible File\" on, or export it as SVG.")
    }
  }

  deinit {
    g_object_unref(pdf)
  }

  func draw(in context: OpaquePointer?) {
    relief_draw_pdf(pdf, context)
  }
}
