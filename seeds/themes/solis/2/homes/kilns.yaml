frames:
  kilns:
    homes:
    - trouble: dragon
      titles: [The Celadon Dragon, One More Firing, A Piece Without Flaw]
      shape: escort
      centrepiece: Climbing Kiln
      opening: A dragon hatchling crept into a kiln for warmth. It was lifted out glazed sea-green, the finest thing ever made here. At dawn Master Seong will fire it again, hot enough to keep it still for ever. Bao, a sweeper, wants it carried out. Seong’s porcelain lions let nothing leave.
      hook: The bowl that you bought for supper has a message baked into the bottom. “They are going to cook a baby dragon at dawn. It is too heavy for me. Please come and carry it out. Ask for Bao, who sweeps. If the lions chase you, throw this bowl.”
      rule: Seong’s servants, lions included, cannot bear to see china break, and dive to catch any piece that is tossed.
      rulings:
      - China lies everywhere. One toss costs one servant its round, and can land it in a Danger.
      - Seong catches china in his tongs, and loses no round. He dives only if the hatchling is tossed.
      - Smashing china makes them all attack the vandal.
      tick: whenever china is smashed
      solution:
      - The party meets Bao, at <at near>, pockets saucers, and passes the lions as woodcutters.
      - They scout the way out, win over the stokers at <at side>, and find Bao’s model at <at far>.
      - They race the hatchling from <at deep> to <at door>, then stall the emperor’s collector.
      showdown:
        begins: When the hatchling is lifted, at <at deep>, it chimes like a bell. The whole works gives chase.
        each-round: One attack comes in each room. First the stokers rake coals across the way [harm 2 endure], then the lions pounce, then Seong cuts in front, flinging cinders.
        won: Get the hatchling out past <at door>, unbroken. Nobody follows it into the cold.
        lost: The hatchling is dropped, and a wing snaps off for good. A lion carries it back to <at deep> by the scruff, very gently.
        after: The collector lands early, with four guards [threat 2 armour 1], and marches for <at deep>. The potters need three delays, such as tea, a tour or a bribe. Otherwise he starts arresting them.
      pieces:
        hatchling:
          who: the hatchling
          at: deep
          look: A sea-green dragon the size of a calf, chiming as it shivers.
          text: It stands <spot>, too stiff with glaze to walk.
          wants: somewhere warm, but not that warm
          manner: Takes two to carry, toss or catch. It sneezes fire when tickled [harm 2 dodge].
        seong:
          who: Master Seong
          at: deep
          look: A gaunt, squinting man with no eyebrows, holding six-foot tongs.
          text: He is splitting pine for the last firing.
          wants: to make one perfect thing
          manner: Attacks anyone who touches the hatchling. Told that it is alive, he says that firing will cure that.
          threat: {rank: 4}
          special: Flings white-hot cinders from his apron [harm 3 dodge].
        lions:
          who: the porcelain lions
          at: hub
          look: Two blue lions as big as ponies, with gilded teeth.
          text: They sit <spot>, turning their heads with a sound of plates.
          wants: nothing to leave the works
          manner: Attack anyone not carrying firewood, and anyone carrying the hatchling. Not even Seong can call them off.
          threat: {rank: 3, number: 2, armour: 2}
        bao:
          who: Bao
          at: near
          look: A girl with a broom, hiding the clay under her nails.
          text: She is sweeping the same patch <spot>, and watching for you.
          wants: the hatchling out alive
          manner: Hands out firewood, which gets people past the lions. She knows that the stokers are unhappy, and admits to her model if asked about her nails.
          threat: {rank: 0}
      uses:
      - A stack of forty saucers stands <spot>. Skimmed, they carry the length of any room.
      - A teapot full of hornets sits <nook>, corked. The cork comes out when it is caught [harm 1 endure].
      - A vase taller than a man teeters <spot>. Whoever dives to catch it is pinned beneath [harm 2 dodge].
      levers:
      - at: side
        text: Four stokers [threat 2] sit <spot>, off their food. They used to feed the hatchling. If promised that it will live, they stay out of the chase.
        snag: Seong brands shirkers, so they need an excuse, such as damp firewood.
        rumour: The kiln gang has been crying at <where>, and blaming the smoke.
      - at: far
        text: Bao’s clay model of the hatchling, sneezing, is hidden <nook>. If she shows it to Seong, he sits down to stare, and misses the chase.
        snag: Sweepers who touch clay are branded. She needs a disguise, or a promise that she can leave with the party.
        rumour: The girl who sweeps spends a long time at <where>, and it gets no cleaner.
      secrets:
      - at: side
        text: A yellow letter is pinned <spot>. The emperor has been promised this very dragon. If it does not come, one potter in ten goes into the kiln.
        out: Outside, a potter brings a yellow letter. Unless the emperor’s collector gets this dragon, one potter in ten burns. Shall they all flee their homes, or crate up a fake?
        when: after
        end: If the potters flee, the works go cold. If a fake is sent, the emperor asks to meet those who vouched for it.
        rumour: A yellow letter was read at <where>, and the master has not eaten since.
      steps:
      - text: Unless the party keeps her close, Bao takes the hatchling some charcoal. Seong ties her to the woodpile, and she yells.
        move: {bao: deep}
      - text: Seong sends out the stokers. Unless won over, they find the party, attack with hot pokers [harm 1 dodge], and go back.
      - text: The lions go to guard the way out. The chimneys burn white, and something small cries like a rubbed glass.
        move: {lions: door}
      - text: Seong seals the hatchling in the kiln. The emperor receives a lovely ornament.
        move: {hatchling: gone}
      gate:
        text: Three charcoal burners [threat 2] are raking live coals across this way [harm 2 endure].
        ways: Toss a cup behind them and jump, cross on upturned bowls, or arrive with more fuel.
      wandering:
      - Three of Seong’s apprentices [threat 1] throw a padded net over you, half hoping to miss.
      - A porcelain crane [threat 3], Seong’s watchbird, stabs at anyone who smells of dragon or of outdoors.
      - A packer drops a tureen, and six potters dive through you to save it [harm 1 dodge].
      errands:
      - goal: the hatchling’s eggshell
        lead: Tiny clawed footprints come out of it, each filled with green glass.
        text: Half a dragon’s egg lies <spot>, with a fire salamander [threat 3] asleep inside. Under the shell, the hatchling would survive the firing and come out supple enough to walk.
      - goal: the emperor’s packing case
        lead: Wisps of yellow silk are caught along the way in.
        text: A dragon-shaped case on wheels stands <spot>, guarded by two imperial couriers [threat 2 armour 1]. The lions bow to it, and let it pass with whatever is inside. It needs air holes.
      ends:
      - If the hatchling gets out, it moults in a week, leaving a perfect glaze skin [worth 3]. It lights the party’s fires for life.
      - If it is fired, Seong looks at it for a long time, and never makes another thing.
    - trouble: automaton
      titles: [Slight Imperfections, The Other Ninety-Nine, Not Up to Standard]
      shape: place
      centrepiece: Shard Hill
      opening: Three centuries of smashed pots have pieced themselves into a giant, the Reject. It knows only what was done to it, so it is inspecting the potters. It finds a flaw, paints a red cross and swings the hammer. Thirty are queuing. Forewoman Ludmila escaped, and wants it stopped.
      hook: The porcelain works owes you for a winter’s firewood, and today is settling day. The paymaster’s ear rolls out to meet you, with a clean white edge like a broken cup. A note is tucked inside it. “Rest of me in queue to be smashed. Stop this and will pay double.”
      rule: Anything painted with a red cross, the mark of a reject, is as brittle as china until wiped.
      rulings:
      - Pots of red paint stand everywhere. Painting or wiping takes a round, and painting an enemy takes a hit.
      - One blow breaks a marked door or sword, or holes a marked wall.
      - Any blow to a marked creature is terrible [harm 3 endure]. Anyone felled by it shatters into living pieces.
      tick: whenever a person is shattered
      solution:
      - Ludmila, at <at near>, demonstrates the cross. The party fights the Seconds, or passes for rejects.
      - They rescue Anouk’s tea urn for her advice, at <at side>, and spoil the paint at <at far>.
      - They answer the Reject’s question, at <at deep>, and then collect from the paymaster.
      showdown:
        begins: When the party jumps the queue, at <at deep>, the Reject lists their flaws, and then its own. “What am I good for?” it asks. The Seconds close in.
        each-round: The Reject paints one person, or taps someone already marked [harm 3 endure]. The Seconds attack the rest. Compliments change nothing.
        won: The answer is to use it, as nobody ever has. Climb up and drink from its teacup, for instance, and it lies down content.
        lost: The first to fall is shattered, and lives on in a basket. The rest are marked, and put at the head of the queue.
        after: The paymaster hugs his rescuers, leaving a red cross on every back. Sooner than pay double, he bolts for <at door> with the cash box, behind three packers with mallets [threat 2]. He pays if caught, or to ransom his ear.
      pieces:
        reject:
          who: the Reject
          at: deep
          look: Twelve feet of broken crockery, with a tiny hammer, and a teacup on top.
          text: It sits <spot>, turning a potter over to look at his base.
          wants: to be good enough for something
          manner: Attacks any who will not queue. It watches wistfully whenever somebody eats or drinks. A cross has no effect on it.
          threat: {rank: 5, armour: 2}
          special: Paints a victim one round [harm 0 dodge], and taps them the next.
        potters:
          who: the potters
          at: deep
          look: Thirty people in aprons, standing extremely still.
          text: They wait in line, each with a red cross on the back.
          wants: not to be jostled
          manner: Dare not move, even if wiped. The one-eared paymaster is twentieth.
          threat: {rank: 0, number: 30}
        seconds:
          who: the Seconds
          at: hub
          look: Five lopsided figures made of jugs, with dripping red brushes.
          text: They are <spot>, condemning a tea urn.
          wants: to bring everyone for inspection
          manner: Attack anyone unmarked, and lead the marked to the queue. They cannot tell pink from red.
          threat: {rank: 2, number: 5, armour: 1}
          special: One paints a victim, and the next hits them.
        ludmila:
          who: Forewoman Ludmila
          at: near
          look: A broad woman with a wet rag, and three fingers in her top pocket.
          text: She crouches <spot>, wiping red paint off everything.
          wants: her people back in one piece
          manner: Demonstrates the cross on a horseshoe. She knows where the paint is mixed, and that Anouk, the tea woman, understands pots.
          threat: {rank: 1}
      uses:
      - An iron strongbox [worth 2] stands <spot>, keyless. Marked, it cracks like an egg, spraying splinters [harm 1 dodge].
      - A cork stamp of the red cross lies <nook>. Tied to an arrow, it marks things at a distance.
      - A thick plank spans a pit <spot>. Its underside is marked, so it breaks at a footfall [harm 2 dodge].
      levers:
      - at: side
        text: Anouk, the tea woman, hides <spot>. Given back her urn, she explains that a pot wants using, and the Reject has never held a drop.
        snag: Her urn is at <at hub>, where the Seconds have marked it. One knock would break it.
        rumour: The tea woman at <where> has always said that a chipped cup holds as much.
      - at: far
        text: The Seconds refill their brushes from a vat <spot>. Stir in white clay, and their crosses are pink, and do nothing.
        snag: The clay hangs overhead in a marked tub. Unless wiped first, it bursts when touched [harm 3 dodge].
        rumour: All the red footprints start from <where>.
      secrets:
      - at: far
        text: The last gold lacquer lies <nook>, enough to mend one shattered person. Two lie in baskets beside it, pleading politely for each other.
        out: A potter fetches two talking baskets of shards, and lacquer enough for one. This is Ludmila’s son, and that is a mother of three. Whom will the party mend?
        when: after
        end: Whoever gets the lacquer walks home seamed with gold. Anyone else who was shattered lives on in a basket, and is good company.
        rumour: Two baskets were carried to <where>, and both were talking.
      steps:
      - text: The Seconds come to paint Ludmila, and anyone with her. She tells them loudly what she thinks of their handles.
        move: {seconds: ludmila}
      - text: The Seconds march any captives to the queue. Far off there is a tap, and a long tinkle.
        move: {seconds: deep, ludmila: deep}
      - text: The Reject finds the party, and paints one of them [harm 0 dodge]. Then it returns to the queue, to wait for them.
      - text: The Reject smashes the whole queue. Then it sets off for the town, where nobody is perfect.
        move: {reject: gone, potters: gone}
      gate:
        text: A red cross covers the whole floor of this way, above a deep flue [harm 3 dodge].
        ways: Mop it off with something long, slide over in socks, or break it and climb through the flue.
      wandering:
      - Two walking jugs [threat 2] steal up behind the last of you, with a brush and a mallet.
      - A dog made of spouts [threat 3] has red paint on its paws, and jumps up.
      - A marked beam gives way overhead, because a sparrow has landed on it [harm 2 dodge].
      errands:
      - goal: the seal of approval
        lead: A sign beside it says PASSED GOODS ONLY.
        text: The inspector’s gold seal lies <nook>, inside a snapping tureen [threat 3]. It has ink for three stampings. No cross works on whatever bears it, and the Seconds salute.
      - goal: the first bowl
        lead: A line of very old shards is crawling out of it.
        text: The founder’s first bowl sits <nook>, under a marked and sagging shelf [harm 2 dodge]. It is dreadful, and she ate from it all her life. Shown it, the Reject stands gazing for a turn.
      ends:
      - If the Reject is stopped, the paymaster pays double [worth 3], and the works begins selling seconds.
      - If it reaches the town, it passes one baby and a goose.
