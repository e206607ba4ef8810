frames:
  hedge-maze:
    homes:
    - trouble: wedding
      titles: [The Yew Bridegroom, Whoever You Meet There, A Promise Made at Six]
      shape: escort
      centrepiece: Lovers’ Oak
      opening: By custom, a couple enter this maze by opposite gates, and marry where they meet. Ottilie, the gardener’s daughter, promised to marry the maze when she was six, and it has spent twenty years growing a bridegroom. It has her now. She and her real groom, Fabrice, must run for the gate.
      hook: A man in half a wedding suit reaches through the hedge and grips your sleeve. “My best man has been taken by a shrub,” he says. “Will you stand in? You need only get me to the bride.” Far off, a woman is saying her vows, very slowly.
      rule: By Ottilie’s nursery rules, nothing green can move while somebody in the same place counts aloud, with covered eyes.
      rulings:
      - Stilled things can be passed or robbed. Striking one ends the count.
      - The counter cannot walk. When the count ends, thorns go for them [harm 1 dodge].
      - The Yew Groom peeks, and is never stilled.
      tick: if anyone cuts or burns a hedge
      solution:
      - Fabrice joins the party at <at door>, and teaches them to count. They smuggle him past the ushers, from <at hub>.
      - They read the rules at <at far>, and unpick the daisy ring at <at side>.
      - They race the bride from <at deep> to <at door>, then rescue whoever catches the bouquet.
      showdown:
        begins: When Fabrice takes Ottilie’s hand, at <at deep>, the Yew Groom removes his tailcoat, and gives chase.
        each-round: The party crosses one room, and he strikes the hindmost. First the ushers pounce, then hedges clap shut [harm 2 dodge]. Last, he blocks the gate until dodged or felled.
        won: Get Ottilie and Fabrice to the gate, at <at door>. That is “home”, where promises end, and the Yew Groom bows.
        lost: Fabrice is planted, and is a laurel for good. Ottilie is carried back to finish her vows.
        after: Ottilie throws her bouquet, and it catches one of the party. A holly dowager [threat 4] carries them off to <at hub>, to be married. Count to still her, unpick the bouquet [harm 1 dodge], and throw it to something green.
      pieces:
        groom:
          who: the Yew Groom
          at: deep
          look: Nine feet of clipped yew in a tailcoat, a wren in his chest.
          text: He waits <spot>, practising a smile.
          wants: the promise kept
          manner: Attacks Fabrice on sight, and ignores all objections. He plays by her rules, apart from peeking.
          threat: {rank: 4, armour: 2}
          special: Felled, he regrows from the hedge next round.
        ottilie:
          who: Ottilie
          at: deep
          look: A bride with muddy knees and rootlets round her ankles.
          text: She stands rooted <spot>, making the vows last.
          wants: to be let off, kindly
          manner: Must be dug up and carried, unless the daisy ring is unpicked. She loves both grooms, and shouts that the gate is “home”.
        fabrice:
          who: Fabrice
          at: door
          look: A bleeding young man with an unused billhook.
          text: He is <spot>, apologising to a hedge.
          wants: to reach Ottilie
          manner: Will not cut Ottilie’s hedges. He explains counting, and where her rule book and daisy ring lie. He runs towards her voice unless held.
          threat: {rank: 1}
        ushers:
          who: the ushers
          at: hub
          look: Three earlier attempts at a man, in holly, with too many arms.
          text: They stand <spot>, hedging in the guests by family.
          wants: everyone seated
          manner: Creak “Bride or groom?” Those who say “groom” may pass. They attack all others, and Fabrice unless he is dressed in leaves.
          threat: {rank: 3, number: 3}
          special: Whoever they hit is planted, until pulled up.
      uses:
      - A box crocodile [threat 3] gapes <spot>, with a wedding present [worth 3] far down its throat.
      - The bride’s deaf uncle sits trapped <spot>. Freed, he follows, counting at bad moments.
      - A briar [threat 2] is strangling the best man <spot>. Saved, he offers to count.
      levers:
      - at: far
        text: Ottilie’s childhood rule book lies <nook>. Cry “Barley!”, it says, and the Yew Groom must stand still for a round. It works once.
        snag: An ivy plant [threat 3] is reading it, and attacks interrupters.
        rumour: A little girl once hid the laws of everything at <where>.
      - at: side
        text: The daisy ring of Ottilie’s promise lies <nook>, unwilted. Unpick it, and her roots let go, so that she can run.
        snag: A privet bridesmaid [threat 3] guards it, and screams for the ushers.
        rumour: Nine daisies at <where> have been in flower for twenty years.
      secrets:
      - at: hub
        text: A sapless branch lies <nook>, with the gardener’s note. The maze has put its whole life into the Yew Groom. Refused, it will die.
        out: As the Yew Groom bows, the hedges brown. He is dying, unless Ottilie takes root beside him every summer. She asks the party whether to give him that, or nothing.
        when: after
        end: If she takes root each summer, the maze lives and Fabrice learns to prune. If not, it is firewood by autumn.
        rumour: The gardener sawed something through at <where>, and took his hat off.
      steps:
      - text: Every hedge bursts into white flower. The ushers go to the gate to look for latecomers.
        move: {ushers: door}
      - text: Holly confetti falls everywhere [harm 1 dodge], and the ushers go to <at near>. Bark reaches Ottilie’s waist.
        move: {ushers: near}
      - text: The ushers hunt down Fabrice, and attack whoever is with him.
        move: {ushers: fabrice}
      - text: Ottilie runs out of vows. She is a very graceful tree, and the guests are an avenue.
        move: {ottilie: gone}
      gate:
        text: A bridal arch of briars chews whatever passes through it singly [harm 2 dodge].
        ways: Go arm in arm, freeze it with a count, or prop its jaws.
      wandering:
      - Four box pageboys [threat 1] try to sew somebody into a train of nettles.
      - A yew carriage and pair [threat 3] runs down anyone not wearing a flower.
      - A guest crawls by, asking if there is any sign of the food.
      errands:
      - goal: the gardener’s old coat
        lead: The hedges lean fondly towards it.
        text: The gardener’s coat hangs <spot>, with hornets in the sleeve [harm 2 endure]. Nothing green will strike its wearer until the second round of any fight.
      - goal: the wren’s mate
        lead: A wren’s song comes from inside, and waits for an answer.
        text: A hen wren is caged <spot>, watched by a wildcat [threat 2]. Released near the Yew Groom, she sets his heart fluttering, and he misses one attack.
      ends:
      - If the Yew Groom bows, he gives the bride away himself. Her father presents the party with his master key [worth 3].
      - If the vows are finished, Fabrice takes a post as under-gardener, and is never allowed near her.
    - trouble: automaton
      titles: [A Train of Thought, Nearly, What the Hedge Was Thinking]
      shape: place
      centrepiece: False Centre
      opening: This maze has grown so folded that it thinks, and people walking in it are its thoughts. On Sunday it wondered where its centre was. It has none. Thirty visitors have been that worry ever since, marching round one plaque, and they will march until they die.
      hook: Thirty people went into the maze on Sunday, and you can hear them still, tramping in step. A child’s shoe has been thrown over the hedge, worn through. Her grandfather puts it in your hand. “They keep saying ‘nearly’,” he says. “Fetch her out.”
      rule: Walk a small circle, repeating one word, and that thing grows there in yew, life-sized and working.
      rulings:
      - It takes a round. Tools, walls and carts work. Anything bigger, or abstract, grows only thorns [harm 1 dodge].
      - Creatures [threat 3] attack whoever is nearest.
      - The maze will accept no centre that the party grows.
      tick: if the party retraces a path twice running
      solution:
      - Mistress Quarles, at <at near>, shows the party how the maze thinks. They practise growing things.
      - They question a runaway marcher, at <at far>, and drug the Doubts, at <at side>.
      - They settle the maze’s mind, at <at deep>, then hush thirty dizzy mutterers.
      showdown:
        begins: When anyone enters the ring, at <at deep>, the marchers break into a run. Each “nearly” adds a thorn to the Worry. The Doubts arrive next round.
        each-round: The Worry rolls over one person in the ring [harm 2 dodge]. The Doubts attack whoever is giving orders.
        won: Lead the march for two rounds, chanting a thing, such as “maypole”. The marchers take up the word, and it grows inside their ring. The maze has a centre.
        lost: After six rounds, the barefoot girl dies under the Worry. The party’s fallen join the march, until slapped.
        after: The maze’s habits linger. The dizzy visitors reel to <at hub>, still circling. One mutters “dog”, one “wasps”, and the girl “monster”. A yew beast [threat 3] grows every round, until all three are hushed or walked straight.
      pieces:
        worry:
          who: the Worry
          at: deep
          look: A wheel of black bramble, twice your height, rolling in a ring.
          text: It circles <spot>, driving the marchers before it.
          wants: to go over it again
          manner: Attacks whoever stops a marcher or enters the ring. It unravels once the maze is settled.
          threat: {rank: 4, armour: 1}
          special: Destroyed, it regrows next round.
        marchers:
          who: the marchers
          at: deep
          look: Thirty people in ruined Sunday clothes, a barefoot girl last.
          text: They tramp round and round <spot>, muttering “nearly”.
          wants: to sit down
          manner: Speak for the maze, a word each. It is frightened, polite and four days old. Anyone dragged off walks back.
          threat: {rank: 0, number: 30}
        quarles:
          who: Mistress Quarles
          at: near
          look: A gardener on stilts, taking care never to turn left twice.
          text: She sways <spot>, beside a yew teapot of her own devising.
          wants: a quiet garden
          manner: Demonstrates circling. She thinks that the maze needs a centre, but nothing that she grows will do. She has seen one marcher escape.
          threat: {rank: 1}
        doubts:
          who: the Doubts
          at: side
          look: Four stooping figures of grey box, with shears for hands.
          text: They are <spot>, snipping a statue smaller and smaller.
          wants: nothing settled
          manner: Ask “Are you sure?” Attack anyone who says yes or touches their keg. Asked a question back, they confer for a round, once.
          threat: {rank: 2, number: 4, armour: 1}
          special: Each hit also cuts a strap or a bowstring.
      uses:
      - A lost sergeant paces a ring <spot>, trying not to say “tiger”. Startled, he says it repeatedly.
      - A purse [worth 2] hangs thirty feet up a greased flagstaff.
      - A yew cannon stands <spot> in a trodden circle, loaded with one cone [harm 3 dodge].
      levers:
      - at: far
        text: A runaway marcher is up a post <spot>. He says that the Worry grew from their one word, and that they repeat whatever the front walker says.
        snag: He said “bull” while dizzy. It [threat 3] is waiting underneath.
        rumour: One visitor broke away, and is shouting for help at <where>.
      - at: side
        text: A keg of poppy syrup lies <nook>. Poured on the Doubts’ roots, it makes them sleep through the showdown.
        snag: It takes a round to soak in, so they must be held or distracted.
        rumour: A keg leaked at <where>, and the daisies have not opened since.
      secrets:
      - at: hub
        text: A slate lies <nook>, on which a marcher wrote the maze’s thoughts. It is awake only while somebody marches, and is afraid of stopping.
        out: The marchers slow. “Please,” they say. “When they stop, I stop. Leave me one.” The girl’s mother offers to stay. End a new mind, or leave her walking?
        when: after
        end: If one walker stays, with relief at weekends, the maze grows wise and gives advice. If none does, it is only a hedge.
        rumour: Somebody at <where> wrote “I am” forty times, in a stranger’s hand.
      steps:
      - text: The maze notices the party. The Doubts go to wait for them at <at hub>.
        move: {doubts: hub}
      - text: The maze changes its mind. Every hedge jumps a yard sideways, through whoever is there [harm 2 dodge].
      - text: The oldest marcher falls. Mistress Quarles is tipped off her stilts, and walks away to fill the gap.
        move: {quarles: marchers}
      - text: The marchers drop dead in step. The maze needs more, and opens a gate towards the town.
        move: {marchers: gone, quarles: gone}
      gate:
        text: The maze is trying not to think about this path. Holly slams across it [harm 2 dodge].
        ways: Grow a ladder, walk backwards as though leaving, or distract it with a noise elsewhere.
      wandering:
      - A stray notion, part hound and part wheelbarrow [threat 2], goes for your shins.
      - A memory of the first pruning [threat 3] stalks up, all blades.
      - A waiter runs past shouting “Unless!”, and cannot say unless what.
      errands:
      - goal: the designer’s compasses
        lead: A perfect circle is scratched beside it.
        text: Brass compasses lie <nook>, under a spring gun [harm 2 dodge]. Twirled on the ground, they count as walking a circle, so that anything named grows at once.
      - goal: a maddening little tune
        lead: Four notes tinkle inside, over and over.
        text: A musical box plays <spot>, adored by a stone cupid [threat 3]. Opened near the marchers, it gets into the maze’s head, and the Worry loses its first two attacks.
      ends:
      - If the march ends, the visitors are wheeled home in barrows. The girl can solve any maze at a glance, and hates them.
      - If they die walking, the maze takes the town next, and begins to wonder what lies outside.
