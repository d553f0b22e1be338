import { messages } from "./messages";

const EN_SAVE = "Save it as .xlsx or CSV, or copy its cells and paste them.";
const ES_SAVE = "Guárdalo como .xlsx o CSV, o copia sus celdas y pégalas.";

/** The reasons why an imported file, or a question in it, could not be read. */
export const packProblemMessages = messages({
  en: {
    inSheet: (sheet: string, message: string) => `Sheet “${sheet}”: ${message}`,
    ways: {
      text: "The option with that text",
      position: "The option in that place",
      "from-zero": "The option in that place, counting from 0",
      letter: "The option with that letter",
      "first-option": "The first option is the right one",
      typed: "It is an answer to be typed",
      "decimal-point": "The point marks decimals, and the comma thousands",
      "decimal-comma": "The comma marks decimals, and the point thousands",
    },
    limits: {
      fileBytes: (most: string) => `A question file may be ${most} MB at most.`,
      textBytes: (most: string) =>
        `A file may have ${most} MB of text at most, besides its pictures.`,
      unpackedBytes: (most: string) => `A workbook may be ${most} MB at most once unpacked.`,
      savedBytes: (most: string) => `A pack may hold ${most} MB of text at most. Split the file.`,
      withPictures: (most: string) =>
        `With each of their pictures, the questions may come to ${most} MB at most. Split the file.`,
      questions: (most: string) => `A pack may have ${most} questions at most. Split the file.`,
      sheets: (most: string) => `A file may have ${most} sheets or tables at most.`,
      cells: (most: string) => `A table may have ${most} cells at most.`,
      depth: (most: string) => `XML and HTML may be nested ${most} tags deep at most.`,
      grid: (most: string) => `A sheet may reach row ${most} and column XFD at most.`,
    },
    causes: {
      "no-questions": "There are no questions in this file.",
      "unknown-format":
        "No questions were found. Use a table with the columns “Question”, “Option 1”, “Option 2” and “Correct”, or GIFT, Aiken or JSON. The template shows how.",
      "old-office": `This is an old .xls or .doc file, or one with a password. ${EN_SAVE}`,
      "other-sheet": `This kind of spreadsheet cannot be read. ${EN_SAVE}`,
      document:
        "This is a Word file or a similar document. Copy its questions and paste them, with the options lettered A, B, C and then a line such as “ANSWER: B”.",
      pdf: "This is a PDF. Copy its questions and paste them, with the options lettered A, B, C and then a line such as “ANSWER: B”.",
      markup:
        "This is a web page, or XML that is not Moodle's. Copy its questions and paste them. From Moodle, export them as Moodle XML.",
      archive: "This is a zip file. Unpack it, and choose the question file inside.",
      binary: "This file is neither text nor an .xlsx workbook.",
      damaged: "The workbook is damaged. Open it and save it again.",
      "more-problems": (count: string) => `More problems, from this line on: ${count}.`,
      "more-notes": (count: string) => `More notes, from this line on: ${count}.`,
      "no-text": "The question has no text.",
      "no-answer": "No right answer is given.",
      "few-options": "A question needs two options or more, or a number for its answer.",
      "many-options": (most: string) => `A question may have ${most} options at most.`,
      "empty-option": "One of the options has no text.",
      "no-wrong": "Every option is marked as right. At least one must be wrong.",
      "long-text": (most: string) => `The question is longer than ${most} characters.`,
      "long-option": (most: string) => `An option is longer than ${most} characters.`,
      "long-unit": (most: string) => `The unit is longer than ${most} characters.`,
      "not-an-option": (answer: string) =>
        `The answer “${answer}” is not the number, the letter or the text of any option.`,
      "unsure-answer": (answer: string) => `It is not clear which option “${answer}” stands for.`,
      "unsure-number": (number: string) => `“${number}” could have decimals or thousands.`,
      "written-answer": (answer: string) => `The answer “${answer}” is not a number.`,
      "bad-number": (number: string) => `“${number}” is not a number that can be played.`,
      "bad-margin": (margin: string) => `The tolerance “${margin}” is not a number from 0 up.`,
      "stray-quote": "A quotation mark opens a cell and is not closed where the cell ends.",
      "extra-cells":
        "The row has more cells than the header. Put quotation marks around any text that has the separator in it.",
      "split-cell":
        "A comma seems to have cut a question or a number in two. Put quotation marks around it.",
      "cell-error": "A cell has a formula that failed, or that was saved without its result.",
      "stray-text": "This text is not part of any question.",
      "repeated-letter": (letter: string) => `Two options have the letter ${letter}.`,
      "no-braces": "There are no answers between { and }.",
      "open-brace": "The answers open with { and are not closed with }.",
      "bad-answers": "Each answer between { and } must begin with = or ~.",
      essay: "Essay questions cannot be played.",
      matching: "Matching questions cannot be played.",
      gaps: "Questions with several gaps cannot be played.",
      "bad-json": "The JSON is malformed here. Check its quotation marks, commas and brackets.",
      "bad-field": (field: string) => `“${field}” is missing, or holds the wrong kind of value.`,
      "bad-place": "“correct” must list places in “options”, counting from 0.",
      "not-a-question": "This is not a question that can be played.",
      picture: "A picture, sound or video was left out.",
      "partial-credit": "Answers worth partial credit count as wrong.",
      "any-one":
        "Several options are right, and any one of them counts. To ask for all of them, change the question's kind or write “Select all” in it.",
      letters:
        "Letters such as “A)” were taken off the options, here and wherever they run in order.",
      "long-typed": (most: string) => `An answer to be typed may have ${most} characters at most.`,
      "many-typed": (most: string) => `A question may accept ${most} spellings at most.`,
      "time-changed": (seconds: string) =>
        `The time was out of range, and is now ${seconds} seconds.`,
      "outside-picture": (address: string) =>
        `The picture “${address}” is not inside the file, and was left out. You can add it in the editor.`,
      "picture-type": "A picture was left out, as it is not a PNG, JPEG, GIF or WebP.",
      "more-pictures": "A question can have one picture, with its text. The others were left out.",
      "picture-options": "The options are pictures. Here each one needs a text.",
      "moodle-type": (type: string) => `Moodle's “${type}” questions cannot be played.`,
      description: "A description, which asks nothing, was left out.",
      "bad-xml":
        "The XML is malformed here, or the file was cut short. Check that each tag is closed.",
      wildcard:
        "In Moodle, a * in an answer stands for any text. Here it does not, so check the answers.",
      "letter-case": "Capital letters do not count here, although they did in Moodle.",
      "unmarked-html":
        "HTML was kept as text. If it is meant as HTML, put [html] before the question.",
      title: "This line was taken for the pack's name.",
      paragraphs: "Several paragraphs were read as one question.",
      "unmatched-key": (number: string) =>
        `Answer ${number} of the key could not be matched to one question.`,
      "key-differs": (answer: string) =>
        `The answer key says “${answer}”, and the question says otherwise.`,
      "other-answers": "Only the first answer with full credit was kept.",
      feedback: "The feedback on particular answers was left out.",
      "long-explanation": (most: string) => `The explanation was cut to ${most} characters.`,
      "long-category": (most: string) => `The category was cut to ${most} characters.`,
      "unused-columns": (names: string) => `These columns were not used: ${names}.`,
      "no-header": "The table has no header. Confirm what each column holds.",
      "unsure-columns": "The header does not say what every column holds. Confirm the columns.",
      "guessed-header": "This row was taken for the header.",
      "total-row": "This row of totals is not a question, and was left out.",
      "lone-letter": (letter: string) => `The answer is “${letter}”, but no options were found.`,
      "not-a-truth": (answer: string) => `The answer “${answer}” is neither true nor false.`,
      "not-an-order": (answer: string) =>
        `The answer “${answer}” does not name each item once. Leave it empty if the items are already in order.`,
      "unplayable-type": (type: string) => `Questions of the type “${type}” cannot be played.`,
      "unknown-type": (type: string) =>
        `The type “${type}” is not known, so the question's kind was told from its answer.`,
      "unread-time": (time: string) => `The time “${time}” was not understood, and was left out.`,
      "stray-picture": "A picture on a row with no question was left out.",
      "picture-on-answer": "A picture that lies on an option or an answer was left out.",
      "key-sheet": "It was read as an answer key.",
      "bare-equals": "Each = began another right answer. For an = inside an answer, write \\=.",
      "above-header": "This row is above the header, and was not read as a question.",
      "from-zero": "The answers count the options from 0.",
      "skipped-sheet": "It was not read. If it has questions, add it to the sheets to read.",
      "hidden-sheet": "It is hidden, and was not read.",
    },
  },
  es: {
    inSheet: (sheet, message) => `Hoja «${sheet}»: ${message}`,
    ways: {
      text: "La opción con ese texto",
      position: "La opción en esa posición",
      "from-zero": "La opción en esa posición, contando desde 0",
      letter: "La opción con esa letra",
      "first-option": "La primera opción es la correcta",
      typed: "Es una respuesta que hay que escribir",
      "decimal-point": "El punto separa los decimales y la coma, los miles",
      "decimal-comma": "La coma separa los decimales y el punto, los miles",
    },
    limits: {
      fileBytes: (most) => `Un archivo de preguntas puede ocupar ${most} MB como máximo.`,
      textBytes: (most) =>
        `Un archivo puede tener ${most} MB de texto como máximo, aparte de sus imágenes.`,
      unpackedBytes: (most) => `Un libro puede ocupar ${most} MB como máximo al descomprimirlo.`,
      savedBytes: (most) => `En un paquete caben ${most} MB de texto. Divide el archivo.`,
      withPictures: (most) =>
        `Con todas sus imágenes, las preguntas pueden ocupar ${most} MB como máximo. Divide el archivo.`,
      questions: (most) => `En un paquete caben ${most} preguntas. Divide el archivo.`,
      sheets: (most) => `Un archivo puede tener ${most} hojas o tablas como máximo.`,
      cells: (most) => `Una tabla puede tener ${most} celdas como máximo.`,
      depth: (most) => `El XML y el HTML pueden anidar ${most} etiquetas como máximo.`,
      grid: (most) => `Una hoja puede llegar hasta la fila ${most} y la columna XFD.`,
    },
    causes: {
      "no-questions": "No hay preguntas en este archivo.",
      "unknown-format":
        "No se han encontrado preguntas. Usa una tabla con las columnas «Pregunta», «Opción 1», «Opción 2» y «Correcta», o GIFT, Aiken o JSON. La plantilla muestra cómo.",
      "old-office": `Es un archivo .xls o .doc antiguo, o tiene contraseña. ${ES_SAVE}`,
      "other-sheet": `No se puede leer este tipo de hoja de cálculo. ${ES_SAVE}`,
      document:
        "Es un archivo de Word o un documento parecido. Copia sus preguntas y pégalas, con las opciones como A, B, C y después una línea como «RESPUESTA: B».",
      pdf: "Es un PDF. Copia sus preguntas y pégalas, con las opciones como A, B, C y después una línea como «RESPUESTA: B».",
      markup:
        "Es una página web, o un XML que no es de Moodle. Copia sus preguntas y pégalas. Desde Moodle, expórtalas como Moodle XML.",
      archive: "Es un archivo zip. Descomprímelo y elige el archivo de preguntas que contiene.",
      binary: "Este archivo no es texto ni un libro .xlsx.",
      damaged: "El libro está dañado. Ábrelo y vuelve a guardarlo.",
      "more-problems": (count) => `Más problemas, a partir de esta línea: ${count}.`,
      "more-notes": (count) => `Más avisos, a partir de esta línea: ${count}.`,
      "no-text": "La pregunta no tiene enunciado.",
      "no-answer": "No se indica la respuesta correcta.",
      "few-options": "Una pregunta necesita dos opciones o más, o un número como respuesta.",
      "many-options": (most) => `Una pregunta puede tener ${most} opciones como máximo.`,
      "empty-option": "Una de las opciones no tiene texto.",
      "no-wrong": "Todas las opciones figuran como correctas. Alguna debe ser incorrecta.",
      "long-text": (most) => `El enunciado tiene más de ${most} caracteres.`,
      "long-option": (most) => `Una opción tiene más de ${most} caracteres.`,
      "long-unit": (most) => `La unidad tiene más de ${most} caracteres.`,
      "not-an-option": (answer) =>
        `La respuesta «${answer}» no es el número, la letra ni el texto de ninguna opción.`,
      "unsure-answer": (answer) => `No está claro a qué opción se refiere «${answer}».`,
      "unsure-number": (number) => `«${number}» puede llevar decimales o miles.`,
      "written-answer": (answer) => `La respuesta «${answer}» no es un número.`,
      "bad-number": (number) => `«${number}» no es un número con el que se pueda jugar.`,
      "bad-margin": (margin) => `La tolerancia «${margin}» no es un número de 0 en adelante.`,
      "stray-quote": "Unas comillas abren una celda y no se cierran donde esta termina.",
      "extra-cells":
        "La fila tiene más celdas que la cabecera. Pon entre comillas los textos que contengan el separador.",
      "split-cell":
        "Parece que una coma ha partido en dos un enunciado o un número. Ponlo entre comillas.",
      "cell-error": "Una celda tiene una fórmula que falla, o que se guardó sin su resultado.",
      "stray-text": "Este texto no forma parte de ninguna pregunta.",
      "repeated-letter": (letter) => `Hay dos opciones con la letra ${letter}.`,
      "no-braces": "No hay respuestas entre { y }.",
      "open-brace": "Las respuestas se abren con { y no se cierran con }.",
      "bad-answers": "Cada respuesta entre { y } debe empezar por = o ~.",
      essay: "No se puede jugar con preguntas de desarrollo.",
      matching: "No se puede jugar con preguntas de emparejar.",
      gaps: "No se puede jugar con preguntas de varios huecos.",
      "bad-json": "El JSON está mal formado aquí. Revisa las comillas, las comas y las llaves.",
      "bad-field": (field) => `Falta «${field}», o su valor no es del tipo esperado.`,
      "bad-place": "«correct» debe indicar posiciones de «options», contando desde 0.",
      "not-a-question": "Esto no es una pregunta con la que se pueda jugar.",
      picture: "Se ha omitido una imagen, un sonido o un vídeo.",
      "partial-credit": "Las respuestas con puntuación parcial cuentan como incorrectas.",
      "any-one":
        "Hay varias opciones correctas y vale cualquiera. Para pedirlas todas, cambia el tipo de pregunta o escribe «Marca todas» en el enunciado.",
      letters:
        "Se han quitado de las opciones las letras como «A)», aquí y siempre que van en orden.",
      "long-typed": (most) => `Una respuesta escrita puede tener ${most} caracteres como máximo.`,
      "many-typed": (most) => `Una pregunta puede aceptar ${most} respuestas como máximo.`,
      "time-changed": (seconds) =>
        `El tiempo estaba fuera de los límites y ahora es de ${seconds} segundos.`,
      "outside-picture": (address) =>
        `La imagen «${address}» no está dentro del archivo y se ha omitido. Puedes añadirla en el editor.`,
      "picture-type": "Se ha omitido una imagen que no es PNG, JPEG, GIF ni WebP.",
      "more-pictures":
        "Una pregunta puede llevar una imagen, junto al enunciado. Se han omitido las demás.",
      "picture-options": "Las opciones son imágenes. Aquí cada una necesita un texto.",
      "moodle-type": (type) => `No se puede jugar con las preguntas de Moodle de tipo «${type}».`,
      description: "Se ha omitido una descripción, que no pregunta nada.",
      "bad-xml":
        "El XML está mal formado aquí, o el archivo está incompleto. Revisa que se cierre cada etiqueta.",
      wildcard:
        "En Moodle, un * en una respuesta equivale a cualquier texto. Aquí no, así que revisa las respuestas.",
      "letter-case": "Aquí no cuentan las mayúsculas, aunque en Moodle sí.",
      "unmarked-html":
        "El HTML se ha dejado como texto. Si debe leerse como HTML, pon [html] delante de la pregunta.",
      title: "Esta línea se ha tomado como nombre del paquete.",
      paragraphs: "Se han leído varios párrafos como una sola pregunta.",
      "unmatched-key": (number) =>
        `No se ha podido asignar la solución ${number} a una sola pregunta.`,
      "key-differs": (answer) => `Las soluciones dicen «${answer}», y la pregunta dice otra cosa.`,
      "other-answers": "Solo se conserva la primera respuesta con la puntuación completa.",
      feedback: "Se han omitido los comentarios a respuestas concretas.",
      "long-explanation": (most) => `La explicación se ha recortado a ${most} caracteres.`,
      "long-category": (most) => `La categoría se ha recortado a ${most} caracteres.`,
      "unused-columns": (names) => `No se han usado estas columnas: ${names}.`,
      "no-header": "La tabla no tiene cabecera. Confirma qué contiene cada columna.",
      "unsure-columns": "La cabecera no aclara qué contiene cada columna. Confirma las columnas.",
      "guessed-header": "Esta fila se ha tomado como cabecera.",
      "total-row": "Esta fila de totales no es una pregunta y se ha omitido.",
      "lone-letter": (letter) => `La respuesta es «${letter}», pero no se han encontrado opciones.`,
      "not-a-truth": (answer) => `La respuesta «${answer}» no es ni verdadero ni falso.`,
      "not-an-order": (answer) =>
        `La respuesta «${answer}» no nombra cada elemento una vez. Déjala vacía si ya están en orden.`,
      "unplayable-type": (type) => `No se puede jugar con preguntas de tipo «${type}».`,
      "unknown-type": (type) =>
        `No se conoce el tipo «${type}», así que se ha deducido de la respuesta.`,
      "unread-time": (time) => `No se ha entendido el tiempo «${time}» y se ha omitido.`,
      "stray-picture": "Se ha omitido una imagen que estaba en una fila sin pregunta.",
      "picture-on-answer": "Se ha omitido una imagen que estaba sobre una opción o una respuesta.",
      "key-sheet": "Se ha leído como hoja de soluciones.",
      "bare-equals": "Cada = inicia otra respuesta correcta. Para un = dentro de una, escribe \\=.",
      "above-header": "Esta fila está encima de la cabecera y no se ha leído como pregunta.",
      "from-zero": "Las respuestas cuentan las opciones desde 0.",
      "skipped-sheet": "No se ha leído. Si tiene preguntas, añádela a las hojas que se leen.",
      "hidden-sheet": "Está oculta y no se ha leído.",
    },
  },
});

export type PackProblemTexts = (typeof packProblemMessages)["en"];
