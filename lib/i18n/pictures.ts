import { UNDESCRIBED } from "../questions/packs/pictures";
import { messages } from "./messages";

/** For showing a question's picture. */
export const pictureMessages = messages({
  en: {
    title: "Picture",
    undescribed: UNDESCRIBED.en,
    enlarge: "Enlarge the picture",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    missing: "The picture did not load. Try again",
  },
  es: {
    title: "Imagen",
    undescribed: UNDESCRIBED.es,
    enlarge: "Ampliar la imagen",
    zoomIn: "Acercar",
    zoomOut: "Alejar",
    missing: "La imagen no se ha cargado. Reintentar",
  },
});
