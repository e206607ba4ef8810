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
    - A knitted jersey lies <spot>, heavy with salt water.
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
    - Nothing here has dried since the night of the drowning.
    plots:
    - titles: [Jenny Greenteeth, Come Closer, The Pool That Moves]
      avoid: [farmstead, fen, priory, ruined-keep, sewer, sunken-temple, wizards-tower, wreck]
      shape: hunter
      opening: Jenny Greenteeth drowns children. Drought has driven her from her millpond, and she has crept here, and drawn the last ground water into a pool. Three children lie at the bottom, alive in a bubble of air. She cannot be killed while any part of her is wet.
      hook: The millpond has dried, and the village has found what was at the bottom. Small bones, sixty years of them. A wet trail leads from there to here, and three children have not come home. The miller offers all that he has.
      rule: Jenny can reach out of any water, even a cupful. Green weed on the surface shows where she is.
      rulings:
      - Every location has a puddle, and waterskins count. She is in one at a time.
      - Lime, salt or fire spoils any water but her pool.
      - Unless her pool is drained, she escapes to it the first time that she is caught.
      tick: when she drags someone under
      solution:
      - The party meets her drowned children, at <at near>, and Jenny, at <at hub>.
      - They find the living ones, drain her pool, and lay a trap.
      - They draw her out and dry her, then destroy the last of her weed.
      showdown:
        begins: When the party sets bait beside any water that it chooses, Jenny reaches out. Her drowned children come with their pitchers.
        each-round: She holds one person’s head under [harm 2 endure]. Three of her drowned children attack another, and one pours water over her.
        won: Drag her from the water, which takes two people, and dry her for a round with lime or fire. She dies, and her pool sinks away.
        lost: She drowns the smallest of the three children. She goes to <at hub>, and never takes that bait again.
        after: One of her drowned children runs from <at deep> for <at door>, with a pitcher of her weed. A new arm [threat 3] is growing from it. The weed must be burned.
      pieces:
        jenny:
          who: Jenny Greenteeth
          at: hub
          look: A skin of green weed on the water, with two eyes in it.
          text: She lies in a puddle <spot>.
          wants: more children
          manner: Calls for help in a child’s voice, and takes the smallest person first. A doll or a bare foot in the water will bait her.
          threat: {rank: 5}
          special: Her arms are ten feet long [harm 2 dodge].
        kids:
          who: the three children
          at: deep
          look: Three white faces, under ten feet of green water.
          text: The ground here has sunk into a pool. They lie there, in a shrinking bubble.
          wants: to go home
          manner: They are too frightened to move. The bubble bursts if a diver touches it.
        lost:
          who: her drowned children
          at: near
          look: Six small, green, dripping figures, carrying pitchers.
          text: They are pouring water <spot>.
          wants: others to join them
          manner: Make new puddles for her, and drag people towards them. Spoken to kindly, they tell of the dam.
          threat: {rank: 1, number: 6}
      uses:
      - A sack of quicklime lies <spot>. It burns wet skin [harm 1 endure].
      - A rag doll and a long rope lie <nook>.
      - A flooded trough stands <spot>, with her hoard of christening silver [worth 3] in it, and leeches [threat 1].
      levers:
      - at: side
        text: An iron cauldron stands <spot>, over a laid fire. If she is baited into it, the fire will dry her.
        snag: Whoever holds her in is scalded [harm 2 endure].
        rumour: There is a great cauldron at <where>.
      - at: far
        text: A clay dam stops a channel <spot>. Broken, it drains her pool, and leaves the children alive on the mud.
        snag: All that water comes over whoever does it [harm 2 endure], with Jenny in it.
        rumour: All the water here leaves by <where>.
      secrets:
      - at: far
        text: A millstone charm lies <nook>, with a girl’s name. Jenny was the first. The miller’s grandfather drowned her, to make the wheel turn.
        out: Dry, she is a girl of seven. The miller admits that his grandfather drowned her, and begs for silence. Bury her under her name, Jennet Lowe, or burn her unnamed.
        when: after
        end: If she is named and buried, the miller is ruined. If she is burned, the next pond grows another.
        rumour: She keeps one thing of her own, at <where>.
      steps:
      - text: Her drowned children carry water to <at hub>. Jenny lies in wait at <at near>.
        move: {lost: hub, jenny: near}
      - text: Water drips from above. Jenny reaches through it for the last in line [harm 2 dodge], and withdraws.
      - text: She goes home to her pool with her drowned children, and the bubble shrinks.
        move: {jenny: deep, lost: deep}
      - text: There are nine green children now. That night it rains.
        move: {kids: gone, jenny: gone}
      gate:
        text: This way is knee deep in green water, for thirty feet.
        ways: Lime it, bridge it, or throw a doll to the far side.
      wandering:
      - A mother [threat 1] wades about, calling, and fights anyone who pulls her back.
      - A shallow puddle has no bottom, and closes over whoever steps in it [harm 2 endure].
      - Green fingers reach from somebody’s waterskin [harm 2 dodge].
      errands:
      - goal: a child’s caul
        lead: Bubbles rise at the way in.
        text: A dried caul hangs <spot>, among an eel-catcher’s traps [harm 2 dodge]. Its wearer cannot be drowned.
      - goal: her mother’s comb
        lead: A lullaby is scratched at the way in.
        text: A bone comb lies <spot>, with a grieving ghost [threat 3]. Offered it once her pool is drained, Jenny climbs out by herself.
      ends:
      - For each child brought home, the village gives what it can [worth 2].
      - If she lives, she follows the party from water to water.
    - titles: [The Wreckers’ Light, False Lantern, What the Sea Gave]
      avoid: [deepwood, moor, sewer, wizards-tower]
      shape: whodunnit
      opening: A ship was lured onto the rocks of this coast, and her survivors were killed. Her drowned crew have herded the nearest hamlet here, and will drown its people one by one until they are given whoever held the light. It was Penhale, the lifeboat’s trusted coxswain.
      hook: A drowned ship’s mate stands in the road, and speaks with difficulty. They have twenty villagers in there. They want only the one who showed the lantern, and cannot tell the living apart. Find him, with three proofs, and the cargo is yours.
      rule: Anything taken from the wreck drips seawater, and the drowned attack whoever carries it.
      rulings:
      - Two of the drowned come for it in each location, and stop when it is put down.
      - Plunder can be planted, or thrown onto someone with a hit.
      - Every villager’s hands drip, so that shows nothing.
      tick: after a false accusation
      solution:
      - The party hears the mate, at <at door>, and the case against Sib, at <at hub>.
      - They carry evidence from <at side>, <at far> and <at deep>, and are hunted for it.
      - They accuse Penhale, then save a child from the drowned.
      showdown:
        begins: When the party offers the mate a name, the drowned herd everyone to <at door>, and stand round them in a ring.
        each-round: One of the drowned seizes whoever speaks without proof. Penhale plants a dripping ring on an accuser, and two attack that person.
        won: Give the mate Penhale’s name, and three proofs. Penhale tries to cut his way out with the boathook, and is theirs once he is down.
        lost: The drowned take whoever was wrongly named, or else Sib. They still bar the way.
        after: The drowned gather what was theirs. A child hides at <at far> with a doll from the wreck, and two of the crew are coming for her. Somebody must take the doll, and carry it to <at door>.
      pieces:
        mate:
          who: the drowned crew
          at: door
          look: A mate and seven sailors, with broken heads, standing in a spreading pool.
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
          wants: their guilt kept hidden
          manner: All took cargo. They accuse old Sib, who burns lamps for her dead sons, was on the cliff that night, and whistles a hymn.
          threat: {rank: 1, number: 16}
        cox:
          who: Coxswain Penhale
          at: near
          look: A big, calm man in oilskins, with a medal.
          text: He comforts children <spot>.
          wants: Sib to be taken
          manner: Offers every help, and pities Sib. He sends three boatmen [threat 2] to guard searchers, and kill any who succeed.
          threat: {rank: 3, armour: 1}
          special: His boathook strikes from behind [harm 2 dodge].
      things:
      - at: side
        text: A lantern is hidden <nook>, with a green pane. Scraped, it shows the lifeboat’s stamp.
        rumour: Something green was seen glinting at <where>.
        proof: yes
      - at: far
        text: The captain’s strongbox [worth 3] lies <nook>, pouring water. It is wrapped in a jersey with Penhale’s initials.
        rumour: There is a stream at <where> that was not there yesterday.
        proof: yes
      - at: deep
        text: A cabin boy hides <spot>, with a boathook wound. Coaxed out, he says that the whistler wore a medal.
        rumour: Somebody has been stealing food, and taking it to <where>.
        proof: yes
      uses:
      - A bolt of dripping silk [worth 2] lies <spot>. Anyone tangled in it counts as carrying it.
      - A tarred sack lies <nook>. Nothing drips through it.
      - A drowned cook [threat 2] lies <spot>, with a dripping purse [worth 1]. He rises if it is taken.
      levers:
      - at: hub
        text: Sib sits <spot>, among her lamps. None is green. She saw Penhale on the cliff, whistling that hymn, and her word is a proof.
        snag: She speaks only with no villager near. The boatmen mean to kill her.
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
      - text: They take another. Penhale and his boatmen go to <at deep>, and start searching for the cabin boy.
        move: {cox: deep}
      - text: The drowned walk in among the villagers, and the water is chest deep [harm 1 endure].
        move: {mate: hub}
      - text: They take Sib, and then the rest.
        move: {folk: gone, mate: gone}
      gate:
        text: Wreckage is jammed across this way, streaming. Whoever lifts any is carrying plunder.
        ways: Climb over [harm 1 dodge], drag it with a hook, or ask the mate to clear it.
      wandering:
      - A drowned passenger [threat 2] tears at any hand that wears a ring.
      - A boatman [threat 2] tries to plant a dripping coin on someone.
      - A wave comes out of nowhere, full of broken spars [harm 2 dodge].
      errands:
      - goal: the ship’s log
        lead: Sodden pages lead in.
        text: The drowned captain [threat 4] sits <spot>, still writing. Saluted, he shows the last entry, which names the lifeboat’s signal. The log is a proof.
      - goal: the fourth boatman
        lead: A boatman’s cap lies at the way in.
        text: A boatman stands <spot>, with a noose on. He fights [threat 2] anyone who stops him. Saved, he confesses, which is a proof.
      ends:
      - If Penhale is given up, the sea goes out of the place. The mate leaves the cargo [worth 3] dry on the road.
      - If not, the hamlet is found empty, with weed on the beds.
    - titles: [The Bell Under the Water, Low Tide for the Dead, Ring Them Home]
      avoid: [sewer, sunken-temple, wreck]
      scale: place
      shape: place
      opening: A village was drowned in one night, at prayer. Salvagers dredged up its bell and hid it here, and it tolls by itself. At each stroke, this place is for a moment the bottom of that lake. The salvagers are trapped, and the congregation has come for its bell.
      hook: You hear one stroke of a bell, and for a breath there is water over your head. A woman lies coughing by the way in. Her husband and two sons are with the thing, she says, and the strokes are getting closer together.
      rule: While any bell sounds here, the whole place is under water, and the drowned are solid. In silence it is dry, and they are mist.
      rulings:
      - The great bell tolls once whenever the party enters a location. A stroke gives one round of water.
      - Each unbroken round of water after the first chokes the living [harm 1 endure].
      - Anyone who has swum upward falls when the water goes [harm 1 dodge].
      tick: when the party rings a bell
      solution:
      - The party walks and swims past the congregation, and finds the salvagers at <at deep>.
      - They swim for the priest’s book, and muffle the clapper.
      - They divide to save the father and the boys, then tow him out.
      showdown:
        begins: When anyone tries to shift the bell, at <at deep>, it peals on and on. Two of the congregation drag the boys towards <at hub>.
        each-round: The water chokes everyone, unless the clapper is muffled. The priest attacks those at the bell, and the boys’ captors attack pursuers.
        won: Divide, and save all three. Two people can roll the bell off the father in three rounds, which silences it. The captors’ hold kills the boys in two.
        lost: Whoever was not reached drowns, and joins the congregation. The water drops the party at <at hub>.
        after: Far off, a living church rings for evensong, and the water comes back. The salvagers must be towed to <at door>. A great pike [threat 3] follows their blood.
      pieces:
        men:
          who: the salvagers
          at: deep
          look: A man pinned by the leg under a green bell, and two boys.
          text: They lie here, coughing up water.
          wants: to be let out
          manner: Know the rule, and that the bell can be shifted only under water. They saw where a book and a fleece drifted.
          threat: {rank: 1, number: 3}
        flock:
          who: the congregation
          at: hub
          look: A dozen shapes of mist, with their heads bowed.
          text: They kneel <spot>.
          wants: to finish the service
          manner: Pull the living down to kneel with them, and hold them while the water lasts.
          threat: {rank: 2, number: 12}
          special: Their hold drowns [harm 2 endure].
        priest:
          who: the drowned priest
          at: far
          look: A tall shape of mist, in rotted vestments.
          text: He searches <spot>.
          wants: to give the last blessing
          manner: Attacks anyone who hinders his search for the service book, or keeps it from him.
          threat: {rank: 3}
      uses:
      - A hand bell lies <nook>, wrapped in wool.
      - A gilt cross [worth 3] lies <spot>, in a drowned churchwarden’s arms [threat 3]. He wakes when the water comes.
      - An empty cask stands <spot>, sealed. Under water, it holds breath enough for one person.
      levers:
      - at: side
        text: The service book is lodged high overhead. Given it, the priest reads the blessing, and fights no more.
        snag: Only a swimmer can reach it, and the water leaves while they are up there [harm 2 dodge].
        rumour: A rotten book went floating up at <where>.
      - at: far
        text: A fleece lies <nook>. Tied round the clapper, it slows any peal to single strokes. Everyone can breathe between them, so nobody chokes.
        snag: Two of the congregation guard it, and seize its taker at the next stroke.
        rumour: The fleece that muffled the bell for funerals lies at <where>.
      secrets:
      - at: side
        text: A sluice key lies <nook>, with a crest. The village was drowned on purpose, for the present lord’s lake.
        out: The priest’s voice asks who opened the sluice. The father whispers that it was the lord, whose house is full of children. Name him, or keep silent.
        when: after
        end: If the lord is named, his manor drowns on a dry night. If not, he pays [worth 3] for the silence.
        rumour: Something else came up in the net, and lies at <where>.
      steps:
      - text: The bell tolls twice. The congregation goes to <at near>, seeking the living.
        move: {flock: near}
      - text: The priest goes to the bell. A stroke sweeps wreckage over the party [harm 1 dodge].
        move: {priest: deep}
      - text: The bell tolls three times. The congregation gathers round the salvagers.
        move: {flock: deep}
      - text: The bell does not stop. There is a lake here now.
        move: {men: gone}
      gate:
        text: A steep bank of wreckage, slick with weed, closes this way.
        ways: Swim over at a stroke, ring a bell, or climb [harm 2 dodge].
      wandering:
      - A drowned bellringer [threat 3] follows the party, and attacks at the next stroke.
      - A drowned child [threat 1] takes someone’s hand, and is solid when the bell sounds.
      - The bell tolls, and a current drives a roof beam along the path [harm 2 dodge].
      errands:
      - goal: the sexton
        lead: Wet keys hang at the way in.
        text: The drowned sexton [threat 3] stands <spot>. Promised a burial, he comes and holds the clapper, which serves as the fleece would.
      - goal: the priest’s stole
        lead: A thread of gold leads in.
        text: A stole lies <spot>, among eels [threat 1]. Its wearer can breathe in the floods.
      ends:
      - If the three come out, the woman pays what the bell would have fetched [worth 3].
      - Once silenced, the bell is only bronze.
