troubles:
  sleepers:
    signs:
    - Wet, bare footprints circle <spot>, then lead away.
    - A stack of name tags, sorted by age, has been put <nook>.
    - A cold-sleep pod stands <spot>, unplugged, with a flower drawn on its lid.
    - Stripped wiring is hoarded <nook>, neatly coiled.
    - Sums cover the deck <spot>. Every one comes out twelve short.
    - A thermal blanket and a child's inhaler are stowed <nook>.
    spread:
    - Cables laid by <foe> run in here, draining this ring to keep the sleepers cold.
    - According to <want>, the first pods were stored in this part, along with their owners' luggage.
    - Whatever <foe> could not bear to look at was carried through here and left.
    wandering:
    - A newly thawed passenger asks whether this is Titan, and what year.
    - The lights dim, and far away a pod alarm stops.
    plots:
    - titles: [Twelve Short, The Cold Arithmetic, Not Wanted on Voyage]
      opening: Sixty passengers were left here in cold sleep. The power is failing, and their nurse has begun choosing which pods to switch off.
      clock:
      - Heating stops everywhere. Your breath begins to show.
      - A calm voice reads out twelve names, and apologises.
      - Twelve pods go dark. The voice starts on another list.
      want:
        who: Ilse Okonkwo
        text: Ilse Okonkwo shivers <spot>, thawed by mistake. Her son is on the list, and she offers her homestead to whoever stops <foe>.
      foe:
        who: the night nurse
        text: The night nurse, a tall android, recalculates <spot>. It sedates meddlers and takes their batteries. More power or a superior's order would stop it.
      levers:
      - text: A fuel cell, hidden <nook> by a thieving steward, would run every pod for a year. Let <foe> test it.
        rumour: A steward was sacked for something that he took to <where>.
      - text: The chief surgeon's voice recorder lies <nook>. Spliced with care, it could order <foe> to wake everyone.
        rumour: The chief surgeon liked to dictate her memoirs at <where>.
      secrets:
      - text: A company memo, filed <nook>, bills each sleeper for storage. Anyone who wakes will owe more than a lifetime's wages.
        rumour: The company would pay well to have <where> tidied, unread.
      - text: A service log, left <nook>, shows that <foe> has been feeding the pods from its own battery. It has one day left.
        rumour: Each midnight, something files a very short report at <where>.
      wandering: An orderly drone measures you for a pod, on behalf of <foe>.
      beyond: The medical staff retreated here at the end, taking something that <foe> would have to heed.
  wreckers:
    signs:
    - A dotted line has been sprayed <spot>, with the words CUT HERE.
    - Spent torch cartridges have been dumped <nook>.
    - Family photographs are piled <spot>. Their frames have been taken for the metal.
    - A lot number is stencilled <spot>, across a hopscotch grid.
    - Tins of peaches are hidden <nook>, each marked NOT ABANDONED.
    - A demolition charge blinks <spot>, wearing a knitted cosy.
    spread:
    - This ring is next on the schedule of <foe>, so anything of value must leave today.
    - For years <want> has moved precious things in here, one step ahead of the surveyors.
    - A cutting crew sent this way by <foe> came back early, and without its tools.
    wandering:
    - An apprentice cutter, badly lost, is trying not to cry in his helmet.
    - A whole wall drifts by on a tow line, pictures and all.
    plots:
    - titles: [Vacant Possession, Sold for Scrap, The Last Tenant]
      opening: Wreckers have bought this place as empty, and will cut it up tonight. One old woman has never left, and does not mean to.
      clock:
      - Saws start on the hull. You feel them in your teeth.
      - A section tears away, and every loose thing slides.
      - The spine is cut. Air starts leaving for good.
      want:
        who: Granny Tuiasosopo
        text: Granny Tuiasosopo shells peas <spot>, in a patched spacesuit. Send <foe> away, and she will give you a berth and fuel for life.
      foe:
        who: Foreman Dragomir
        text: Foreman Dragomir sets charges <spot>, in a powered rig. He welds trespassers into crates. Only the law or a loss would turn him back.
      levers:
      - text: Twelve years of rent receipts are bundled <nook>. They prove a tenancy, and <foe> would lose his licence by ignoring them.
        rumour: Every quarter day, a tiny payment is sent from <where>.
      - text: An assay, buried <nook> by the sellers, shows that the hull is cheap alloy. Show <foe> that cutting costs more than it earns.
        rumour: The sellers were anxious that no buyer should linger at <where>.
      secrets:
      - text: An orbit plot, hidden <nook> by <want>, has the station hitting a moon colony next spring unless it is broken up.
        rumour: Someone goes to <where> to check the same figures every night.
      - text: The crew's contract has been left <nook>. If this job fails, <foe> and thirty families forfeit the ship that they live on.
        rumour: The cutters held a meeting at <where>, and came out silent.
      wandering: A survey drone tags you as fixtures, and reports to <foe>.
      beyond: The station's records were moved here before the sale, including some that <foe> was never shown.
