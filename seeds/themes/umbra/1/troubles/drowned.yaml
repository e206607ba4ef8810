troubles:
  drowned:
    about: The drowned, and the waters that keep them.
    signs:
    - Wet footprints pass <spot>, and do not dry.
    - Weed hangs <spot>, far from any water.
    - A live eel twists <nook>.
    - A tide line runs <spot>, above your head.
    - A cork float lies <nook>, with tooth marks.
    - Sand has been coughed up <spot>.
    - A knitted jersey lies <spot>, with crabs in it.
    - Water drips upward <nook>.
    - A child’s boat lies <spot>, bottom up.
    - Barnacles have grown <spot>, overnight.
    - A rope’s end lies <nook>, cut by those in the boat.
    - There is a smell of low tide <spot>.
    - A bottle lies <nook>, with a list of names.
    - A puddle <spot> is far deeper than it should be.
    - A lantern stands <spot>, full of water, alight.
    spread:
    - The bodies were laid out here, to be claimed.
    - The water came this far once, and left something when it went.
    - Widows come here to watch, though there is nothing to see.
    - What washed up was carried here, and shared out.
    - The only survivor lived here afterwards, as far from water as he could get.
    - It has been damp here ever since that night.
    plots:
    - titles: [Jenny Greenteeth, Come Closer, The Pool That Moves]
      avoid: [fen, sewer, sunken-temple, wreck]
      shape: hunter
      opening: Something that drowns children has been driven from her millpond by drought, and has crept here, where there is still water. She has three children in her larder, alive in a bubble of air. She cannot be killed while any part of her is wet.
      hook: The millpond has dried, and the village has found what was at the bottom. Small bones, sixty years of them. A wet trail leads from there to here, and three children have not come home. The miller offers all that he has.
      rule: Jenny can reach out of any water, even a cupful. Green weed on the surface shows where she is.
      rulings:
      - Every location has a puddle, and waterskins count. She is in one at a time.
      - Lime, salt or fire spoils any water but her pool.
      - If her pool is full, she escapes to it the first time that she is caught.
      tick: when she drags someone under
      solution:
      - The party meets her old children, at <at near>, and learns to fear puddles.
      - They find the living ones, drain her pool, and lay a trap.
      - They draw her out and dry her, then chase the last jug.
      showdown:
        begins: When the party sets bait beside any water that it chooses, Jenny reaches out. Her old children come with their jugs.
        each-round: She holds one person’s head under [harm 2 endure]. Three of her old children attack another, and splash her.
        won: Get the whole of her out of the water, and dry, as with lime. She dies, and her pool sinks away.
        lost: She drowns the smallest of the three children. She goes to <at hub>, and never takes that bait again.
        after: One of her old children runs from <at deep> for <at door>, with a jugful of her weed. A long arm [threat 3] reaches from the jug. It must be poured on a fire.
      pieces:
        jenny:
          who: Jenny Greenteeth
          at: hub
          look: A skin of green weed on the water, with two eyes in it.
          text: She lies in a puddle <spot>.
          wants: something small
          manner: Calls for help in a child’s voice. She takes the smallest person first, and cannot resist a doll or a paddling foot.
          threat: {rank: 5}
          special: Her arms are ten feet long [harm 2 dodge].
        kids:
          who: the three children
          at: deep
          look: Three white faces, under ten feet of green water.
          text: They lie at the bottom of her pool, in a shrinking bubble.
          wants: air
          manner: Cannot swim. The bubble bursts if a diver touches it.
        lost:
          who: her old children
          at: near
          look: Six small, green, dripping figures, carrying jugs.
          text: They are pouring water <spot>.
          wants: playmates
          manner: Make new puddles for her, and drag people towards them. Asked to play, they tell of the plug.
          threat: {rank: 1, number: 6}
      uses:
      - A sack of quicklime lies <spot>. It burns wet skin [harm 1 endure].
      - A rag doll and a long rope lie <nook>.
      - A flooded trough stands <spot>, with her hoard of christening silver [worth 3] in it, and leeches [threat 1].
      levers:
      - at: side
        text: A great iron pot stands <spot>, over a laid fire. Baited, it would draw her in, and boil her dry.
        snag: The lid must be held down while it scalds [harm 2 endure].
        rumour: Someone used to boil washing at <where>.
      - at: far
        text: A plug of clay and stones is set <spot>. Knocked out, it drains her pool, and leaves the children on the mud.
        snag: All that water comes over whoever does it [harm 2 endure], with Jenny in it.
        rumour: All the water here leaves by <where>.
      secrets:
      - at: far
        text: A millstone charm lies <nook>, with a girl’s name. Jenny was the first. The miller’s grandfather drowned her, to make the wheel turn.
        out: Dry, she is a girl of seven. The miller’s grandfather drowned her, to make the wheel turn, and he begs for silence. Bury her under her name, or burn her unnamed.
        when: after
        end: If she is named and buried, the miller is ruined. If she is burned, the next pond grows another.
        rumour: She keeps one thing of her own, at <where>.
      steps:
      - text: Her old children slop water along every path, and Jenny follows the party.
        move: {lost: hub, jenny: near}
      - text: It begins to drip from above. She takes the last in line by the hair [harm 2 dodge].
      - text: She goes home to her pool, and pricks the bubble smaller.
        move: {jenny: deep, lost: deep}
      - text: There are nine green children now. That night it rains.
        move: {kids: gone, jenny: gone}
      gate:
        text: This way is knee deep in green water, for thirty feet.
        ways: Lime it, bridge it, or throw a doll to the far side.
      wandering:
      - A mother [threat 1] wades about, calling, and fights anyone who pulls her back.
      - A pike [threat 3] as long as a man thrashes in the shallows.
      - Somebody’s waterskin begins to bulge, and grows fingers [harm 2 dodge].
      errands:
      - goal: a diver’s bladder
        lead: Bubbles rise at the way in.
        text: An eel-catcher’s gear lies <spot>, among his traps [harm 2 dodge]. Its wearer cannot be drowned.
      - goal: her mother’s comb
        lead: A lullaby is scratched at the way in.
        text: A bone comb lies <spot>, with a grieving ghost [threat 3]. Offered it once her pool is drained, Jenny climbs out by herself.
      ends:
      - For each child brought home, the village gives what it can [worth 2].
      - If she lives, she follows the party from water to water.
    - titles: [The Wreckers’ Light, False Lantern, What the Sea Gave]
      avoid: [deepwood, moor, sewer, wizards-tower]
      shape: whodunnit
      opening: A ship was lured onto the rocks, and her survivors were killed on the beach. Her drowned crew have driven the whole hamlet in here, and will drown one at each step until they are given the man who held the light. It was the lifeboat’s coxswain, whom everyone loves.
      hook: A drowned ship’s mate stands in the road, and speaks with difficulty. They have twenty villagers in there. They want only the one who showed the lantern, and cannot tell the living apart. Find him, with three proofs, and the cargo is yours.
      rule: Anything taken from the wreck drips seawater, and the drowned attack whoever carries it.
      rulings:
      - Two of the drowned come for it in each location, and stop when it is put down.
      - Plunder can be planted, or thrown onto someone with a hit.
      - Every villager’s hands drip alike.
      tick: after a false accusation
      solution:
      - The party hears the mate, at <at door>, and the case against Sib, at <at hub>.
      - They carry evidence from <at side>, <at far> and <at deep>, and are hunted for it.
      - They accuse Penhale, then save a child from the drowned.
      showdown:
        begins: When the party offers the mate a name, the drowned herd everyone to <at door>, and stand round them in a ring.
        each-round: One of the drowned embraces whoever speaks without proof. Penhale slips a dripping ring into another’s pocket, and two attack that person.
        won: Give the mate Penhale’s name, and three proofs. Penhale tries to cut his way out with the boathook, and is theirs once he is down.
        lost: The drowned take whoever was wrongly named, or else Sib. They still bar the way.
        after: The drowned gather what was theirs. A child hides at <at far> with a doll from the wreck, and two of them [threat 3] are coming. Somebody must carry it to <at door>.
      pieces:
        mate:
          who: the drowned crew
          at: door
          look: Eight sailors with broken heads, standing in a spreading pool.
          text: They bar the way out <spot>.
          wants: the one with the lantern
          manner: Let nobody leave, and take no name without proofs. The mate remembers a green light, and a whistled hymn.
          threat: {rank: 3, number: 8}
          special: Their embrace drowns [harm 2 endure].
        folk:
          who: the villagers
          at: hub
          look: Sixteen people, all hiding their hands.
          text: They huddle <spot>.
          wants: not to be asked
          manner: All took cargo. They accuse Mad Sib, who collects lamps, was on the cliff that night, and whistles a hymn.
          threat: {rank: 1, number: 16}
        cox:
          who: Coxswain Penhale
          at: near
          look: A big, calm man in oilskins, with a medal.
          text: He comforts children <spot>.
          wants: Sib to be taken
          manner: Offers every help, and pities Sib. He sends three boatmen [threat 2] to guard searchers, and kill any who succeed.
          threat: {rank: 3, armour: 1}
          special: He uses a boathook, from behind.
      things:
      - at: side
        text: A lantern is hidden <nook>, with a green pane. Scraped, it shows the lifeboat’s stamp.
        rumour: Something green was seen glinting at <where>.
        proof: yes
      - at: far
        text: The captain’s strongbox [worth 3] lies <nook>, pouring water. It is wrapped in a jersey with Penhale’s pattern.
        rumour: There is a stream at <where> that was not there yesterday.
        proof: yes
      - at: deep
        text: A cabin boy hides <spot>, with a boathook wound. Coaxed out, he says that the whistler wore a medal.
        rumour: Somebody has been stealing food, and taking it to <where>.
        proof: yes
      uses:
      - A bolt of dripping silk [worth 2] lies <spot>. It could be wound round an enemy.
      - A tarred sack lies <nook>. Nothing drips through it.
      - A keg from the wreck stands <spot>, with a drowned man’s arm [threat 2] still round it.
      levers:
      - at: hub
        text: Mad Sib’s lamps stand <spot>. None is green. She overheard the hymn, and can act out what she saw, which is a proof.
        snag: She does so only in the dark, with no villager near. The boatmen mean to kill her.
        rumour: Sib has been trying to tell people something, at <where>.
      secrets:
      - at: side
        text: The hamlet’s poor book lies <nook>. Penhale’s wrecks have fed every widow here for ten years, and the elders knew.
        out: Penhale starts to name six old women who knew, and fed the hamlet on his wrecks. The mate would take them too. Stop his mouth, or let him speak.
        when: after
        end: If Penhale speaks, six old women drown with him. If he is silenced, the light is shown again some hard winter.
        rumour: The widows’ money is written down at <where>.
      steps:
      - text: The drowned take one villager. Penhale goes for his lantern, and hides it under his coat.
        move: {cox: side}
      - text: They take another. Penhale and his boatmen go hunting for the cabin boy.
        move: {cox: deep}
      - text: The drowned walk in among the villagers, and the water is chest deep [harm 1 endure].
        move: {mate: hub}
      - text: They take Sib, and then the rest.
        move: {folk: gone, mate: gone}
      gate:
        text: Wreckage is jammed across this way, streaming. To shift it is to take it.
        ways: Climb without lifting anything [harm 1 dodge], use a hook, or ask the drowned.
      wandering:
      - A drowned passenger [threat 2] is looking for her rings, on every hand.
      - A boatman [threat 2] offers a drink, from a dripping bottle.
      - A wave comes out of nowhere, full of broken spars [harm 2 dodge].
      errands:
      - goal: the ship’s log
        lead: Sodden pages lead in.
        text: The drowned captain [threat 4] sits <spot>, still writing. Saluted, he shows the last entry, which names the lifeboat’s signal. The log is a proof.
      - goal: the fourth boatman
        lead: Someone has been sick at the way in.
        text: A boatman stands <spot>, with a noose on. He fights [threat 2] anyone who stops him. Saved, he confesses, which is a proof.
      ends:
      - If Penhale is given up, the sea goes out of the place. The mate leaves the cargo [worth 3] dry on the road.
      - If not, the hamlet is found empty, with weed on the beds.
    - titles: [The Bell Under the Water, Low Tide for the Dead, Ring Them Home]
      avoid: [fen, sewer, sunken-temple, wreck]
      shape: place
      opening: A village was drowned in one night, at prayer. Its bell has been dredged up and left here, and it tolls by itself. At each stroke, this place is for a moment the bottom of that lake. The salvagers are trapped, and the congregation is coming for its bell.
      hook: You hear one stroke of a bell, and for a breath there is water over your head. A woman lies coughing by the way in. Her husband and two sons are with the thing, she says, and the strokes are getting closer together.
      rule: While any bell sounds here, the whole place is under water, and the drowned are solid. In silence it is dry, and they are mist.
      rulings:
      - The great bell gives one round of water in each location that the party enters.
      - Every further round of water chokes the living [harm 1 endure].
      - When the water goes, swimmers fall [harm 1 dodge], and flames are out.
      tick: when the party rings a bell
      solution:
      - The party walks and swims past the congregation, and finds the salvagers at <at deep>.
      - They swim for the priest’s book, and muffle the clapper.
      - They divide to save the father and the boys, then tow him out.
      showdown:
        begins: When anyone pulls at the bell, at <at deep>, it peals, and the flood stays. The congregation drags both boys away to <at hub>.
        each-round: The water chokes everyone. The priest attacks those at the bell, and two of the congregation those who follow the boys.
        won: Save all three. The boys will drown before the bell can be rolled off their father, so the party must divide. Once rolled over, it is silent.
        lost: Whoever was not reached drowns, and joins the congregation. The water drops the party at <at hub>.
        after: Far off, a living church rings for evensong, and the water comes back. The salvagers must be towed to <at door>. A great pike [threat 3] follows their blood.
      pieces:
        men:
          who: the salvagers
          at: deep
          look: A man pinned by the leg under a green bell, and two boys.
          text: They lie here, coughing up water.
          wants: air
          manner: Know the rule, and that the bell can be lifted only under water. They saw a book and a fleece float away.
          threat: {rank: 1, number: 3}
        flock:
          who: the congregation
          at: hub
          look: A dozen shapes of mist, in Sunday clothes.
          text: They kneel <spot>.
          wants: to finish the service
          manner: Mean no harm. They pull the living down to kneel with them, and do not let go.
          threat: {rank: 2, number: 12}
          special: Their hold drowns [harm 2 endure].
        priest:
          who: the drowned priest
          at: far
          look: A tall shape, turning over things that are not there.
          text: He searches <spot>.
          wants: his place in the book
          manner: Had one line left to read. He follows anyone who carries a book.
          threat: {rank: 3}
      uses:
      - A hand bell lies <nook>, wrapped in wool.
      - A gilt cross [worth 3] lies <spot>, in the coils of a dry eel [threat 3]. Water wakes it.
      - An upturned tub lies <spot>. It holds air enough for one person.
      levers:
      - at: side
        text: The service book is lodged high overhead. Given it, the priest reads his last line, and fights no more.
        snag: Only a swimmer can reach it, and the water leaves while they are up there [harm 2 dodge].
        rumour: A rotten book went floating up at <where>.
      - at: far
        text: A fleece lies <nook>. Strapped to the clapper, it keeps the flood shallow, so that the party can breathe.
        snag: It is mist until a bell sounds, and then the priest fights for it.
        rumour: The sexton’s muffler washed up at <where>.
      secrets:
      - at: side
        text: A sluice key lies <nook>, with a crest. The village was drowned on purpose, for the present lord’s lake.
        out: The priest’s mist asks who opened the sluice. The father whispers that it was the lord, whose house is full of children. Name him, or keep silent.
        when: after
        end: If the lord is named, his manor drowns on a dry night. If not, he pays [worth 3] for the silence.
        rumour: Something else came up in the net, and lies at <where>.
      steps:
      - text: The bell tolls twice. The congregation goes looking for the living.
        move: {flock: near}
      - text: The priest goes to the bell. Fish and wreckage fall on the party as the water leaves [harm 1 dodge].
        move: {priest: deep}
      - text: The bell tolls three times. The congregation gathers round the salvagers.
        move: {flock: deep}
      - text: The bell does not stop. There is a lake here now.
        move: {men: gone}
      gate:
        text: A bank of wreckage, twenty feet high and slick with weed, closes this way.
        ways: Swim over at a stroke, ring a bell, or climb [harm 2 dodge].
      wandering:
      - A pike [threat 3] lies gasping, until the next stroke.
      - A drowned child [threat 1] takes someone’s hand, and is solid when the bell sounds.
      - A rowing boat, left in mid-air, comes down [harm 2 dodge].
      errands:
      - goal: the sexton
        lead: Wet keys hang at the way in.
        text: The drowned sexton [threat 3] stands <spot>. Given a coin, he comes to muffle the clapper, as well as any fleece.
      - goal: the diving helm
        lead: An air hose leads in.
        text: A copper helmet lies <spot>, with its owner’s body and crabs [threat 1] inside. Its wearer need not fear the floods.
      ends:
      - If the three come out, the woman pays what the bell would have fetched [worth 3].
      - Once silenced, the bell is only bronze.
