// The one module that library users import. Like SwiftUI it brings Foundation with it, so that CGFloat is at hand.
// The relief program does not import it, and so does not carry Foundation.
