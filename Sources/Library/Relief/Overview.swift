// The one module that library users import. Like SwiftUI it brings Foundation with it, so that CGFloat is at hand.
// The relief program does not import it, and so does not carry Foundation.
//
// It adds what only a program's own views need: State/ keeps their state between frames, CoreMotion/ is a face on the
// motion manager, Hosting/ runs them in a window, Assets/ finds colours and pictures by name, Shapes/ has paths and
// strokes in Core Graphics' types, and Spellings/ has the rest of SwiftUI's names.
