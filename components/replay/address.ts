export function stepInAddress(): number {
  return Math.max(0, parseInt(new URLSearchParams(location.search).get("step") ?? "") || 0);
}

export function addressAt(step: number): string {
  return location.origin + location.pathname + (step > 0 ? `?step=${step}` : "");
}
