import dynamic from "next/dynamic";

export const DeviceScreen = dynamic(() => import("./OnDevice"));
