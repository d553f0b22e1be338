"use client";

import { LazyMotion, MotionConfig, type FeatureBundle } from "framer-motion";
import type { ReactNode } from "react";

async function loadFeatures(): Promise<FeatureBundle> {
  return (await import("./motionFeatures")).default;
}

/** Lets `m` components animate once their code has arrived, and keeps that code off other pages. */
export function Motion({ children }: { children: ReactNode }): ReactNode {
  return (
    <LazyMotion features={loadFeatures} strict>
      <MotionConfig reducedMotion="user">{children}</MotionConfig>
    </LazyMotion>
  );
}
