import { isolate } from "../../../shared/plural.js";
import type { Strings } from "../en/index.js";

export const hosting: Strings["hosting"] = {
  readiness: {
    preparing: "Préparation du jeu hors ligne…",
    ready: "Prêt pour jouer hors ligne.",
    failed: "Pas prêt pour jouer hors ligne : le jeu n’a pas pu être téléchargé et gardé.",
    unavailable: "Ici, le jeu a besoin du réseau. « Le jeu en un fichier » s’en passe.",
  },
  retry: "Réessayer",
  notFetched: "Le fichier n’a pas pu être téléchargé. Réessayez une fois en ligne.",
  saving: (name) => `Enregistrement de ${isolate(name)}.`,
  cannotSave: (name) => `Ce navigateur ne peut pas télécharger ${isolate(name)}.`,
  otherWays: "Pas de fichier ?",
  notShared: "Ce navigateur a refusé d’envoyer le fichier.",
  holdPicture: "Appuyez longuement sur l’image pour l’enregistrer, ou faites une capture d’écran.",
  copyContents: "Copiez ce texte, et collez-le dans une note ou un message",
  copyAddress: "Ouvrez cette adresse dans votre navigateur habituel, et enregistrez-y le fichier",
};
