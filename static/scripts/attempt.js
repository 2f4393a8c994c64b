// What the action gives or, if it throws or gives nothing, `otherwise`.
export function attempt(action, otherwise) {
  try {
    return action() ?? otherwise;
  } catch {
    return otherwise;
  }
}
