export const REPORT_REASONS = ["wrong", "outdated", "offensive", "other"] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export const REPORT_NOTE_LENGTH = 300;
