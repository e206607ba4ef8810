frames:
  lighthouse:
    homes:
    - trouble: the-drowned-return
      titles: [All Hands Ashore, The Light They Steered By, Odile Keeps the Lamp]
      shape: stop-the-foe
      centrepiece: Lamp Room
      opening: The sea left fifty years ago, but Keeper Odile still lights the lamp, and a drowned crew has finally walked in to answer it. At dawn Captain Marrack will carry off both flame and keeper, to light his ship home. Only eight strokes of the ship’s bell, under his coat, can end his watch.
      hook: You are crossing the dry seabed by night, making for the lighthouse, when you notice that the people walking beside you are dripping. There are more behind. High above, an old woman leans out with a speaking trumpet. “You with the pulses! Get up here and help me hold the stairs!”
      rule: The drowned walk towards the brightest flame in sight, and attack whoever is holding it.
      rulings:
      - A flame set down draws them for a round. Hung out of reach, it lets everyone slip past.
      - In darkness they grope, and can be outwalked.
      - Marrack ignores decoys. If the great lamp is doused, he relights it.
      tick: whenever the drowned put out the party’s last light
      solution:
      - The party meets Marrack, at <at near>, and lures his crew aside.
      - They plan with Odile, at <at deep>, and go back among the drowned for Eskil and the bosun.
      - They fight Marrack beside the lamp, and then turn away the ship.
      showdown:
        begins: When the party stands with Odile, at <at deep>, Marrack climbs to the lamp with all hands. He asks them, once, to step aside.
        each-round: Marrack grips whoever bars his way [harm 3 endure]. Three sailors at a time attack the others, ignoring any flame dimmer than the great lamp.
        won: Hit the bell under Marrack’s coat four times. Each hit rings twice, and eight strokes lay all the drowned to rest. Other blows go through him like water.
        lost: Marrack takes Odile’s hand, and she drowns. A wave washes the party one path away [harm 1 endure].
        after: Their empty ship comes ploughing through the dust to ram the light. Run out from <at door> with a flame for three rounds, to lead her aground. Her figurehead [threat 4] snatches at whoever holds it.
      pieces:
        marrack:
          who: Captain Marrack
          at: near
          look: A tall, streaming captain with mussels in his beard. He clanks as he moves.
          text: He stands <spot>, pinching out a row of candles.
          wants: to bring his ship in
          manner: Lets people pass, but attacks anyone who bars his way. Told that he is dead, he says that no watch ends without eight bells, and buttons his coat.
          threat: {rank: 5, armour: 1}
          special: His grip fills the lungs with seawater [harm 3 endure].
        crew:
          who: the drowned crew
          at: hub
          look: Eight swollen sailors, queuing. The last is a boy in one red mitten.
          text: They wait <spot>, knee deep in their own water.
          wants: to get warm
          manner: Attack anyone who pushes past them towards the lamp. Any who are cut down rise again after the fight.
          threat: {rank: 2, number: 8}
        odile:
          who: Keeper Odile
          at: deep
          look: A woman of eighty with a boathook, and red knitting in her pocket.
          text: She stands <spot>, breaking up a chair to feed the lamp.
          wants: the light kept burning
          manner: Knows where the bosun and the harbourmaster are. She will not leave the lamp.
          threat: {rank: 1}
      uses:
      - Three ship’s flares lie <nook>. Each outshines any flame but the great lamp, burns for a turn, and cannot be put out.
      - A toy boat on wheels stands <spot>, with a candle for a mast. Wound up, it runs down any path.
      - A tar barrel stands <spot>. Lit, it draws the drowned, and bursts when they embrace it [harm 3 dodge].
      levers:
      - at: side
        text: Eskil, the old harbourmaster, cowers <spot> with his register. If he lists the crew as landed, they fall asleep, and Marrack fights alone.
        snag: He writes only on Odile’s orders, and needs a bright light, which brings the crew.
        rumour: The harbourmaster is at <where>, with one line of his book still blank.
      - at: far
        text: The drowned bosun [threat 3] sits <spot>, longing for his bunk. Befriended, he tells where the bell is, and will land one hit on it himself.
        snag: He wants to be warm first, but attacks anyone holding a flame. Brandy or a hot brick would do.
        rumour: One of the drowned mutters mutiny at <where>.
      secrets:
      - at: side
        text: A torn-out log page lies <nook>. On the night of the wreck, Odile went dancing and the lamp failed. Marrack blames his helmsman, her little brother.
        out: Marrack will take away whoever lost his ship. He suspects Odile’s brother, the boy in the mitten. She whispers that she let the lamp fail. Name her, or keep silent?
        when: after
        end: If Marrack is told, he takes Odile, and her brother sleeps. If not, she lives, and a boy in one mitten walks the seabed for ever.
        rumour: One night is missing from the log, and Odile will not go near <where>.
      steps:
      - text: Marrack joins his crew, and they start a hauling song through mouthfuls of water.
        move: {marrack: hub}
      - text: The walls stream with brine. A wave bursts over the party [harm 2 endure], and puts out every uncovered flame that they carry.
      - text: Marrack leads the crew up to the lamp. Odile jams the door with her boathook, and shouts for the party.
        move: {marrack: deep, crew: deep}
      - text: The light goes out. The drowned march Odile seawards, with the flame cupped in her hands.
        move: {marrack: gone, crew: gone, odile: gone}
      gate:
        text: Six drowned passengers [threat 1] are wedged in this way with their luggage, and drag in whoever pushes past.
        ways: Draw them out with a flame, crawl over them in the dark, or announce that dinner is served.
      wandering:
      - A drowned leadsman [threat 2] sounds the dry floor, swinging seven pounds of lead at any lantern.
      - The drowned cook [threat 3] wants a light for his stove, and has brought his cleaver to ask.
      - Flying fish come out of the dark like darts, at whoever holds the light [harm 1 dodge].
      errands:
      - goal: the crew’s wages
        lead: Wet footprints go in, beside the track of a dragged chest.
        text: The ship’s pay chest [worth 2] stands <spot>, under the drowned purser [threat 3]. Paid off from it, the crew lie down for good, and Marrack must go on alone.
      - goal: the harbour lantern
        lead: A green glimmer shows beyond it, like a harbour mouth.
        text: The old pierhead lantern hangs <spot>, on a rotten gallows [harm 2 dodge]. To the drowned it is brighter than the great lamp itself, and they follow it anywhere without attacking.
      ends:
      - If the drowned rest, the party is left a prism from the lamp [worth 3], which shows lost things their way home.
      - If the light is carried off, it is seen on dark nights, far out on the dust, still going.
    - trouble: feud
      titles: [Keep Off, The Horn That Worked, High Water at Dawn]
      shape: two-factions
      centrepiece: Fog Engine
      opening: The foghorn was built to warn things off, and it warned off the sea. Mayor Imelda blows it yearly, since her town now stands on the seabed. Ruzha’s stranded seal-folk have stolen its reed, because their pups are dying. Unless the horn sounds by dawn, the sea returns. Each side wants the party’s help.
      hook: “The lighthouse inspectors, at last!” A salt digger and a girl in a sealskin each seize one of your arms. He says that unless the foghorn is mended by dawn, the sea will drown his town. She says that if it is, her brothers will die. You must decide.
      rule: Any horn blown here drives the one thing that it points at into the next location.
      rulings:
      - A creature loses a round coming back. Fire or water stays gone.
      - Conches lie everywhere, and crack after one blast.
      - No horn moves anything held, or anyone with stopped ears. Only the foghorn moves the sea.
      tick: after any fight with either side
      solution:
      - The party sees the pups, at <at near>, passes the diggers, and hears an offer.
      - They go between the leaders, asking Ruzha for pearls at <at far>, or opening the sluice at <at side>.
      - They hold a parley at <at deep>, and then rescue both sides’ children.
      showdown:
        begins: The leaders parley at <at deep>. Imelda would let the sea return, if her people had new homes. Ruzha would hand over the reed, if the pups had a tide.
        each-round: They hear one proposal. At a threat or an empty promise, Ruzha harpoons the speaker [harm 2 dodge], or Imelda blows them downstairs [harm 2 dodge].
        won: Meet either leader’s demand, and give her a pledge that she can trust, such as a hostage. She then gives way.
        lost: They fight, and the reed snaps. The sea will come, and a hundred townsfolk are too far out to be warned.
        after: One stray wave floods <at near>, where three town children are feeding the pups. A giant conger [threat 4] came with it. Kill it, or keep it busy for three rounds while they carry the pups clear.
      pieces:
        imelda:
          who: Mayor Imelda
          at: deep
          look: A sunburnt woman with a chain of office and a brass trumpet.
          text: She is <spot>, trying to whittle a reed from a spoon.
          wants: nine hundred people to keep their homes
          manner: Offers the town chest [worth 3] for Ruzha’s reed. Pleas about pups do not move her, but money for new homes would.
          threat: {rank: 3, armour: 1}
          special: Her trumpet never cracks, and she aims people at Dangers.
        diggers:
          who: the salt diggers
          at: hub
          look: Five men with sharpened spades, and wax in their ears.
          text: They have built a barricade <spot>.
          wants: the reed back
          manner: Shout about their homes, and cannot hear replies. They pass anyone who nods, and attack anyone seen with seal-folk.
          threat: {rank: 2, number: 5}
        ruzha:
          who: Ruzha
          at: far
          look: A grey woman in a cracked sealskin, holding a harpoon.
          text: She stands <spot>, with a foot-long silver reed on a cord.
          wants: the sea, before the pups die
          manner: Asks the party to keep the horn silent. She fights for the reed, and trusts no promises.
          threat: {rank: 3}
          special: Her harpoon drags its victim off their feet [harm 2 dodge].
        walrus:
          who: the walrus
          at: side
          look: Two tons of walrus, peeling with sunburn.
          text: He lies <spot>, on an iron hatch.
          wants: to be wet
          manner: Charges anyone who comes near, unless Ruzha is with them. Blown away, he returns angrier.
          threat: {rank: 4, armour: 1}
          special: Rolls on whoever falls [harm 3 dodge].
      things:
      - at: near
        text: Twelve seal pups lie <spot>, too weak to reach the coast. They need a living tide, and no cistern will do. Their nurse explains what horns do here.
      uses:
      - A child’s tin trumpet lies <nook>. It never cracks, but moves only things smaller than a dog, arrows included.
      - A ram’s horn hangs <spot>, bent right round. It points at whoever blows it, and is a quick way out.
      - A ball of lightning sulks <spot>. It scorches anyone near [harm 2 dodge], and can be herded with a horn.
      levers:
      - at: far
        text: Ruzha has pearls [worth 4] enough to rebuild the town on the shore. Offered at the parley, they meet Imelda’s demand.
        snag: They are her dead mother’s. She parts with them only for someone who has bathed and fed the pups.
        rumour: A seal-woman at <where> is wearing the price of a town.
      - at: side
        text: The hatch here covers a sluice from the distant sea. Opened, it gives the pups a small tide, which meets Ruzha’s demand.
        snag: The walrus is on top. Clearing the silt takes the diggers’ spades, which they lend if beaten, or for Imelda’s written order.
        rumour: The floor at <where> gurgles twice a day.
      secrets:
      - at: door
        text: A petition lies <nook>, stamped REFUSED by Imelda. The foghorn warns off rain too, and six inland villages are losing their wells.
        out: A farmer staggers in, saying that the foghorn also keeps the rain from six villages. Should it sound, and parch them, or stay silent, and cost the town its homes?
        when: before
        end: If the horn sounds, six villages are abandoned. If the sea returns, it rains inland, and the diggers winter in ditches unless the party finds them a home.
        rumour: Some farmers brought a paper to <where>, and were blown back down the road.
      steps:
      - text: The diggers go to seize the pups as hostages. The barking carries through the whole tower.
        move: {diggers: near}
      - text: Ruzha, unless she is with the party, rushes to defend the pups. A thin bright line appears on the horizon.
        move: {ruzha: diggers}
      - text: The first wave runs ahead of the sea, and bursts in on the party [harm 2 endure]. Imelda goes to <at door>, and trumpets at the sea in vain.
        move: {imelda: door}
      - text: The sea comes home. Unless the town has moved, it finds everyone in bed.
      gate:
        text: A horn is wired to a bellows in the floor. It blows walkers back, down a stair [harm 2 dodge].
        ways: Stop your ears, stuff it with a thrown sock, or blow a horn at it first.
      wandering:
      - Three young seal-folk [threat 2] mistake you for diggers, and attack with gaffs.
      - A digger with a bugle [threat 2] blows one of you into the next room, and robs whoever is left.
      - All the wasps that the horn ever warned off have found a way back in [harm 1 endure].
      errands:
      - goal: the spare reed
        lead: A stencil beside it reads FOGHORN SUNDRIES.
        text: A smaller reed lies <nook>, in the claw of a giant lobster [threat 3 armour 2]. Fitted, it holds the sea off the town but lets it reach the tower. Both sides would hate that, and live.
      - goal: a spring for the pups
        lead: The dust beside it is dark with damp.
        text: A salt spring is capped <spot>, under a slab that the pressure will fling [harm 3 dodge]. Opened, it makes a pool with a true tide, which meets Ruzha’s demand.
      ends:
      - If the horn sounds, the town holds a fair for the party. The pups, unless they have a tide, are dead in a week.
      - If the sea returns, the lighthouse has ships to warn again, and seals follow any boat that the party takes.
