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
      rule: Jenny can reach out of any water, even a cupful, as far as ten feet. Green weed on the surface shows where she is.
      rulings:
      - She is in only one water at a time, and moves in a round.
      - Lime, salt or boiling drives her out of it for good. The party’s waterskins count.
      tick: whenever she drags someone under
      solution:
      - The party learns to fear puddles, and empties its flasks.
      - They spoil her waters one by one, and get the children out of the pool at <at deep>.
      - They leave her a single bucket, and pull her out of it.
      showdown:
        begins: Jenny reaches for a child or for bait, from the last water near. Someone must take hold of her arm.
        each-round: She drags one person’s head under [harm 2 endure], and bites another. Her drowned children pull at the party’s ankles.
        won: Two people must haul for two rounds, to land her. After one round in lime or by a fire, she is dry, and can be killed [threat 2].
        lost: She slips back to <at deep>, with whoever she was holding. They are in the bubble, using up its air.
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
          text: They lie in a pool <spot>, in a shrinking bubble.
          wants: air
          manner: Cannot swim. Each must be fetched by a diver, while Jenny is busy elsewhere.
        lost:
          who: her old children
          at: near
          look: Six small, green, dripping figures, carrying jugs.
          text: They are pouring water <spot>.
          wants: playmates
          manner: Make new puddles for her, and cling to legs. They stop to play any game that is started.
          threat: {rank: 1, number: 6}
      uses:
      - A sack of quicklime lies <spot>, enough for three waters. It burns wet skin [harm 1 endure].
      - A rag doll and a long rope lie <nook>.
      - A flooded hollow lies <spot>, with sixty years of christening silver [worth 3] in it, and leeches [threat 1].
      levers:
      - at: side
        text: A great iron pot stands <spot>, over a laid fire. If she were lured in and the lid put on, she would boil dry.
        snag: The lid must be held down for three rounds, while it scalds [harm 2 endure].
        rumour: Someone used to boil washing at <where>.
      - at: far
        text: A plug of clay and stones is set <spot>. Knocked out, it drains her pool, and leaves the children on the mud.
        snag: All that water comes over whoever does it [harm 2 endure], with Jenny in it.
        rumour: All the water here leaves by <where>.
      secrets:
      - at: far
        text: A millstone charm lies <nook>, with a girl’s name. Jenny was the first. The miller’s grandfather drowned her, to make the wheel turn.
        out: Dry, she is a girl of seven, who asks if she may come out. She could be buried in the churchyard, if the miller owned to it. He pleads for silence.
        end: If she is named and buried, the miller is ruined. If she is only killed, the next pond grows another.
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
        ways: Lime it, bridge it, or keep her busy somewhere else.
      wandering:
      - A mother [threat 1] wades about, calling, and fights anyone who pulls her back.
      - A pike [threat 3] as long as a man thrashes in the shallows.
      - Somebody’s waterskin begins to bulge, and grows fingers [harm 2 dodge].
      errands:
      - goal: a diver’s bladder
        lead: Bubbles rise at the way in.
        text: An eel-catcher’s gear lies <spot>, among his traps [harm 2 dodge]. With it, one diver can bring up all three children together.
      - goal: her mother’s comb
        lead: A lullaby is scratched at the way in.
        text: A bone comb lies <spot>, with a grieving ghost [threat 3]. Offered it, Jenny climbs out by herself, and sits still for two rounds.
      ends:
      - For each child brought home, the village gives what it can [worth 2].
      - If she lives, none of the party should lean over a basin.
    - titles: [The Wreckers’ Light, False Lantern, What the Sea Gave]
      avoid: [deepwood, moor, sewer, wizards-tower]
      shape: whodunnit
      opening: A ship was lured onto the rocks, and her survivors were killed on the beach. Her drowned crew have driven the whole hamlet in here, and will drown one at each step until they are given the man who held the light. It was the lifeboat’s coxswain, whom everyone loves.
      hook: A drowned ship’s mate stands in the road, and speaks with difficulty. They have twenty villagers in there. They want only the one who showed the lantern, and cannot tell the living apart. Find him, with three proofs, and the cargo is yours.
      rule: Anything taken from the wreck drips seawater for ever, and so does the hand that took it. The drowned attack whoever carries such a thing.
      rulings:
      - Nearly every villager’s hand drips a little. A killer’s runs red.
      - Plunder can be planted on someone, or thrown.
      tick: after a false accusation
      solution:
      - The party looks at hands among the villagers, at <at hub>, and hears who owes what.
      - They gather dripping evidence from <at side>, <at far> and <at deep>, and are hunted for carrying it.
      - They lay it before the mate.
      showdown:
        begins: The party names Penhale. He pulls off his gloves, and his boat’s crew draw their knives. The water starts to rise.
        each-round: One proof is held up. The boatmen attack its holder, and Penhale throws plunder at another, to set the drowned on them.
        won: At the third proof the drowned take him. The party must be rid of all plunder by then, or be taken too.
        lost: The mate loses patience, and drowns five at once. The party may try again with whatever proof is left.
      pieces:
        mate:
          who: the drowned crew
          at: door
          look: Eight sailors with broken heads, standing in a spreading pool.
          text: They bar the way out <spot>.
          wants: the one with the lantern
          manner: Let nobody leave. The mate remembers a green light, and a man who whistled.
          threat: {rank: 3, number: 8}
          special: Their embrace drowns [harm 2 endure].
        folk:
          who: the villagers
          at: hub
          look: Sixteen people, all hiding their hands.
          text: They huddle <spot>.
          wants: not to be asked
          manner: All took cargo, and are ashamed. They offer up Mad Sib, who collects lamps. They say that Penhale was first on the beach, as always.
          threat: {rank: 1, number: 16}
        cox:
          who: Coxswain Penhale
          at: near
          look: A big, calm man in oilskin gloves, with a medal.
          text: He whistles <spot>, and comforts children.
          wants: Sib to be taken
          manner: Offers every help. He says that his hands were burned in a rescue. His three boatmen [threat 2] follow anyone who searches.
          threat: {rank: 3, armour: 1}
          special: He uses a boathook, from behind.
      things:
      - at: side
        text: A lantern is hidden <nook>, with a green pane. It is stamped as lifeboat stores.
        rumour: Something green was seen glinting at <where>.
        proof: yes
      - at: far
        text: The captain’s strongbox [worth 3] lies <nook>, pouring water. It is wrapped in a jersey with Penhale’s pattern.
        rumour: There is a stream at <where> that was not there yesterday.
        proof: yes
      - at: deep
        text: A cabin boy hides <spot>, alive, with a boathook wound. He knows the tune that the man whistled.
        rumour: Somebody has been stealing food, and taking it to <where>.
        proof: yes
      uses:
      - A bolt of dripping silk [worth 2] lies <spot>. Whoever it was wrapped round would draw all the drowned.
      - A tarred sack lies <nook>. Nothing drips through it.
      - A keg from the wreck stands <spot>, with a drowned man’s arm [threat 2] still round it.
      levers:
      - at: hub
        text: Mad Sib’s lamps are set out <spot>. She saw it all, and could show it by acting it out.
        snag: She does so only in the dark, with nobody from the village near. The boatmen mean to kill her first.
        rumour: Sib has been trying to tell people something, at <where>.
      secrets:
      - at: side
        text: The hamlet’s poor book lies <nook>. Penhale’s wrecks have fed every widow here for ten years, and the elders knew.
        out: Seized, Penhale says that he will name those who knew, unless the party speaks for him. The mate would take all six. They are the hamlet’s grandmothers.
        end: If he is let speak, six old women drown with him. If he is silenced, the light is shown again in a hard winter.
        rumour: The widows’ money is written down at <where>.
      steps:
      - text: The drowned take one villager. Penhale goes to sink his lantern.
        move: {cox: side}
      - text: They take another. Penhale and his boatmen go hunting for the cabin boy.
        move: {cox: deep}
      - text: The drowned walk in among the villagers, and the water is chest deep [harm 1 endure].
        move: {mate: hub}
      - text: They take Sib, and know that it is wrong, and take the rest.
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
        text: A boatman stands <spot>, on a stool, with a noose on. He fights [threat 2] anyone who stops him. Saved, he confesses, and is worth two proofs.
      ends:
      - If Penhale is given up, the sea goes out of the place. The cargo [worth 3] dries in the party’s hands.
      - If not, the hamlet is found empty, with weed on the beds.
    - titles: [The Bell Under the Water, Low Tide for the Dead, Ring Them Home]
      avoid: [fen, sewer, sunken-temple, wreck]
      shape: place
      opening: A village was drowned in one night, at prayer. Its bell has been dredged up and left here, and it tolls by itself. At each stroke, this place is for a moment the bottom of that lake. The salvagers are trapped, and the congregation is coming for its bell.
      hook: You hear one stroke of a bell, and for a breath there is water over your head. A woman lies coughing by the way in. Her husband and two sons are with the thing, she says, and the strokes are getting closer together.
      rule: While any bell is sounding here, the whole place is under water. People can swim, flames die, and the drowned are solid.
      rulings:
      - In silence it is dry, swimmers fall [harm 1 dodge], and the drowned are harmless mist.
      - The great bell gives one round in each turn. A hand bell lasts while it is rung.
      tick: whenever the party rings a bell for more than a round
      solution:
      - The party crosses the place by turns on foot and swimming, dodging the congregation.
      - They reach the salvagers at <at deep>, and free the father from under the bell.
      - They silence it, or let the dead finish their service.
      showdown:
        begins: As the bell is touched, it begins to peal without stopping. The place floods, and the congregation closes in.
        each-round: Three of the drowned seize people, to seat them. From the third round, everyone without air must save [harm 2 endure].
        won: Bind the clapper, which takes two people three rounds. Or hold up the book at the last page, for the priest to finish.
        lost: The peal ends by itself, and drops the party, half drowned, at <at hub>. One of the sons has joined the congregation.
      pieces:
        men:
          who: the salvagers
          at: deep
          look: A man pinned by the leg under a green bell, and two boys.
          text: They gasp <spot>.
          wants: air
          manner: Know the rule by now. The boys will not leave him. Under water, three people could lift the bell.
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
          manner: Had one line left to read. He follows anyone who carries a book, and attacks them if it is the wrong one.
          threat: {rank: 3}
      uses:
      - A hand bell lies <nook>, wrapped in wool.
      - A gilt cross [worth 3] is lodged thirty feet up <spot>. Under water, a great eel [threat 3] lives behind it.
      - An upturned tub lies <spot>. It holds air enough for two rounds.
      levers:
      - at: side
        text: The service book lies <spot>, at the foot of a deep shaft. If the priest reads its last line, they all go.
        snag: It can be reached only by swimming, and the water may leave at any moment [harm 2 dodge].
        rumour: The salvagers threw a rotten book down at <where>.
      - at: near
        text: A fleece and some strong straps lie <nook>. They would muffle the clapper for good.
        snag: The congregation then follows whoever did it, as mist, waiting for any other bell.
        rumour: The carters left their padding at <where>.
      secrets:
      - at: side
        text: A sluice key lies <nook>, with a crest. The village was drowned on purpose, for the present lord’s lake.
        out: Before the last line, the priest asks who opened the sluice. If he is told, they will carry the bell to that family’s house, where there are children.
        end: If he is told, the manor drowns on a dry night. If not, the lord pays well [worth 3] for the key.
        rumour: Something else came up in the net, and lies at <where>.
      steps:
      - text: The bell now tolls twice in a turn. The congregation moves towards it.
        move: {flock: near}
      - text: The priest goes to the bell. Fish and wreckage fall on the party as the water leaves [harm 1 dodge].
        move: {priest: deep}
      - text: The floods last three rounds each. The congregation gathers round the salvagers.
        move: {flock: deep}
      - text: The bell does not stop. There is a lake here now.
        move: {men: gone}
      gate:
        text: A wall twenty feet high, slick with weed, closes this way.
        ways: Swim over at a stroke, ring a bell, or climb [harm 2 dodge].
      wandering:
      - A pike [threat 3] lies gasping, until the next stroke.
      - A drowned child [threat 1] takes someone’s hand, and is solid when the bell sounds.
      - A rowing boat, left in mid-air, comes down [harm 2 dodge].
      errands:
      - goal: the sexton
        lead: Wet keys hang at the way in.
        text: The drowned sexton [threat 3] stands <spot>. Given a coin, he holds the bell still for a whole step, as he did for funerals.
      - goal: the diving helm
        lead: An air hose leads in.
        text: A copper helmet lies <spot>, with its owner’s body and crabs [threat 1] inside. Its wearer need not fear the floods.
      ends:
      - If the three come out, the woman pays what the bell would have fetched [worth 3].
      - If the service is finished, the bell is only bronze, and has a sweet note.
