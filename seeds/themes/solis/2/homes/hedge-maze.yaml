frames:
  hedge-maze:
    homes:
    - trouble: wedding
      titles:
      - The Yew Bridegroom
      - Whoever You Meet There
      - A Promise Made at Six
      opening: By custom, a couple enter this maze by opposite gates, and marry wherever they meet. Today’s bride, the gardener’s daughter, promised at six years old to marry the maze. It has spent twenty years growing a bridegroom.
      signs:
      - An earlier bridegroom stands <spot>, grown in yew, with too many arms.
      - Wedding guests sit <spot>, hedged in neatly by family.
      - A child’s daisy ring is kept <nook>. The hedge has never let it wilt.
      - Blossom spells out OTTILIE <spot>, copied from a six-year-old’s handwriting.
      clock:
      - Every hedge bursts into white flower, whatever its kind.
      - The paths straighten, all sloping gently towards one green figure.
      - The bride says her vows, and her feet take root.
      want:
        who: Ottilie
        text: Ottilie, the bride, rests <spot>. Every path leads her to <foe>. Free her from her promise, kindly, and take her father’s master key.
      foe:
        who: the Yew Groom
        text: The Yew Groom waits <spot>, a wren in his chest. His hedges crush meddlers. He would yield to a lost game, or truer love.
      levers:
      - text: The human groom rests <spot>, torn bloody because he will not cut hedges that Ottilie loves. Shown those wounds, <foe> will stand aside.
        rumour: A man in half a wedding suit has passed <where> fourteen times.
      - text: Ottilie’s childhood rule book is hidden <nook>. Whoever loses at hide-and-seek forfeits any promise. Challenge <foe>, and listen for the wren.
        rumour: A little girl once hid the laws of everything at <where>.
      secrets:
      - text: The gardener has hidden a sapless branch <nook>. The whole maze has put its life into <foe>. Refused, it will be dead by autumn.
        rumour: The head gardener sawed something through at <where>, and took his hat off.
      - text: A letter hidden <nook> shows that <want> renewed her promise so the maze would swallow her cruel stepmother. Freeing the bride frees both.
        rumour: The bride’s stepmother was last seen near <where>, asking the way out.
      wandering: A small box hedge trots by, carrying a ring for <foe>.
      beyond: The maze’s roots have never reached this place, where <want> played as a child. Whatever could persuade her green suitor is safest here.
