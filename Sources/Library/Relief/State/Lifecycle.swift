import ReliefUI

extension View {
  /// Runs `action` when the view appears, before its first frame is shown.
  public func onAppear(perform action: (() -> Void)? = nil) -> some View {
    watching(true) { old, _ in if old == nil { action?() } }
  }

  /// Runs `action` when the view goes, as it does when its window closes or its picture has been drawn.
  public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
    Watched(body: self) { $0.record.onDisappear = action }
  }

  /// Starts a task on the main actor when the view appears, and cancels it when the view goes.
  public func task(
    priority: TaskPriority = .userInitiated, _ action: @escaping @MainActor @Sendable () async -> Void
  ) -> some View {
    Watched(body: self) { slot in
      guard slot.record.onDisappear == nil else { return }
      let task = Task(priority: priority) { await action() }
      slot.record.onDisappear = task.cancel
    }
  }

  /// Runs `action` with the old and the new value when `value` changes, and at first too if `initial` is set.
  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (_ old: Value, _ new: Value) -> Void
  ) -> some View {
    watching(value) { old, new in if old != nil || initial { action(old ?? new, new) } }
  }

  /// Runs `action` when `value` changes, and at first too if `initial` is set.
  public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some View {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  /// Runs `action` with the new value when `value` changes.
  public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void) -> some View {
    onChange(of: value) { _, new in action(new) }
  }

  /// Runs `action` after each frame in which `value` is new. At first there is no old value.
  private func watching<Value: Equatable>(_ value: Value, _ action: @escaping (Value?, Value) -> Void) -> some View {
    Watched(body: self) { slot in
      let last = slot.storage { Box<Value>() }
      guard last.value != value else { return }
      let old = exchange(&last.value, with: value)
      slot.record.pendingAction = { action(old, value) }
    }
  }
}

/// Compared by identity.
final class Box<Value>: Hashable {
  var value: Value?

  static func == (left: Box, right: Box) -> Bool { left === right }

  func hash(into hasher: inout Hasher) {
    hasher.combine(ObjectIdentifier(self))
  }
}

/// A view that acts on its own record each time that its parent's body runs.
private struct Watched<Body: View>: View {
  private struct Hook: LinkedProperty {
    let act: (Slot) -> Void

    func link(to slot: Slot) {
      act(slot)
    }
  }

  let body: Body
  private let hook: Hook

  init(body: Body, _ act: @escaping (Slot) -> Void) {
    self.body = body
    hook = Hook(act: act)
  }
}
