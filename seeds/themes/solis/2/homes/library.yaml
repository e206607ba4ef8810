frames:
  library:
    homes:
    - trouble: rat-court
      centrepiece: Bindery
      titles:
      - The Only Surviving Copies
      - Bound in Grey
      - The Court of Letters
      opening: The rats of this chained library ate its rarest books, and rose up speaking. Each is now the only copy of what it swallowed, and they have founded a court. Librarian Severin has chained up hundreds of them. Tonight he binds them in covers.
      signs:
      - A rat is chained <spot>, with a shelfmark, hoarsely reciting geometry.
      - Empty covers are stacked <nook>, each with a small birth announcement inside.
      - Two halves of one romance sit <spot>, holding paws.
      - A pattern for a very small leather binding has been hidden <nook>.
      clock:
      - A smell of hot glue spreads, and hundreds of chains rattle.
      - A love poem stops one word short of its rhyme.
      - The last rat is bound, and every page is blank.
      want:
        who: Queen Concordance
        text: Queen Concordance holds court <spot>, a filed chain round her neck. Free her people from <foe>, and they will answer any three questions.
      foe:
        who: Librarian Severin
        text: Librarian Severin sharpens his knife <spot>, among captive rats. Chains strangle whomever he shushes. His rules forbid him to harm readers or authors.
      levers:
      - text: A porter has stowed the register of readers <nook>. Enrol the rats, paw print by paw print, and <foe> must serve them instead.
        rumour: The porter has been at <where>, ruling very narrow lines in a book.
      - text: A young rat sits <spot>, composing a poem of her own. Get <foe> to hear it, and he must admit that rats are authors.
        rumour: Verses that are in no catalogue have been overheard near <where>.
      secrets:
      - text: A dying rat wheezes <spot>. He ate the only cure for cholera. Binding by <foe> might preserve it; he would rather die free.
        rumour: A physician keeps going to <where> with a notebook, and leaving in tears.
      - text: A menu, hidden <nook> by <want>, lists the whole library. Her children cannot speak until each eats a book, and she has thousands.
        rumour: The queen visits a litter near <where>, and none of them says a word.
      wandering: A fugitive cookery book begs you to hide her from <foe>, in your hat.
      beyond: Rats who slipped their chains hid here for a week, and worked out how <foe> might be overruled.
