frames:
  hulk:
    homes:
    - trouble: exile
      titles: [Never to Touch Land, The Last Plank, A Queen Aground]
      shape: escort
      centrepiece: Great Cabin
      opening: Deposed Queen Ranavo was spared on condition that she never touch land again. Her ship ran aground, and she stayed aboard. Now Headsman Gaspard has bought the wreck, and is having it taken apart from under her. His men have sanded the decks. She must be got past him and away, legally afloat.
      hook: A bottle rolls down a dune to your feet. The note inside commands you to rescue a queen from that wreck, without letting her touch land. It offers three undiscovered islands. The bottle is still half full of wine, and is labelled FOR LAUNCHING.
      rule: Splash wine on anything and name it, and it is a ship. It floats a foot above any deck or ground, with whatever it carries, until it is overturned.
      rulings:
      - The party has wine enough. A push sends any weight gliding, and nothing has brakes [harm 2 dodge].
      - People can be launched, and drift helplessly until they roll over.
      - Sand counts as land. If Ranavo touches any, Gaspard comes at once to behead her.
      tick: whenever something launched crashes
      solution:
      - The party reaches Ranavo at <at deep>, bows, and launches something grand enough to carry her.
      - They sail her through the wreck, putting her papers in order. The breakers, from <at side>, waylay them with sand.
      - They run Gaspard’s blockade, and bring her out by <at door> still afloat.
      showdown:
        begins: When Gaspard sees the queen afloat, he bars the way and demands her papers. Any breakers still working run up with buckets.
        each-round: Breakers hook the vessel and club its crew. Gaspard fights the escort, and splits the vessel in the second round. Ranavo needs another at once.
        won: Keep her off the sand for three rounds, while someone reads a paper aloud. Without one, Gaspard must be beaten, or launched and shoved.
        lost: Ranavo is left clinging to a rope, a foot above the sand. Gaspard sets down his block beneath her.
      pieces:
        ranavo:
          who: Queen Ranavo
          at: deep
          look: A very upright old woman, standing on a tea tray.
          text: She is marooned <spot>, with sand all round her.
          wants: to leave with dignity
          manner: Goes with anyone who bows. She refuses to ride in anything undignified, until it has a grand name. She knows of the register and the shrimper.
          threat: {rank: 0}
        gaspard:
          who: Headsman Gaspard
          at: door
          look: A grey man with an axe, reading a worn sheet of paper.
          text: He waits <spot>, beside a new chopping block.
          wants: the sentence carried out to the letter
          manner: Lets anyone in. He overturns any unregistered vessel, and fights its crew. He yields to either paper, once read aloud. He strikes Ranavo only once she touches land.
          threat: {rank: 4, armour: 1}
          special: One blow of his axe splits any vessel.
        breakers:
          who: the breakers
          at: side
          look: Six labourers with crowbars, and buckets of sand.
          text: They are <spot>, numbering planks.
          wants: the bonus for grounding the queen
          manner: Throw sand at Ranavo on sight, and club her escort. They ignore anyone carrying timber, and will down tools for wine.
          threat: {rank: 2, number: 6}
          special: Their boathooks drag a vessel to a stop.
        shrimper:
          who: Sefa the shrimper
          at: far
          look: A weathered woman with a net, muttering figures.
          text: She is <spot>, up a pile of crates, besieged by a crab [threat 3].
          wants: her taxes back
          manner: Complains to anyone that she pays sea tax on this beach. She lends her receipts to whoever wins them back from the crab.
      uses:
      - A spare cannon lies <spot>, unloaded. Launched, it makes a ram that one child could push [harm 3 dodge].
      - The royal bathtub [worth 3] stands <spot>, half a ton of silver. Launched, it seats four and stops arrows.
      - A pair of clogs lies <nook>. Launched, they let their wearer skate over pits and traps, faster than anyone can run.
      levers:
      - at: side
        text: The ship’s register lies <nook>. Any vessel entered in it is legally a boat, even a clog. Gaspard must let it pass.
        snag: The breakers keep their tally in it. An entry needs two witnesses who are not friends of the queen.
        rumour: The smallest vessels in the navy are listed in a book at <where>.
      - at: far
        text: Sefa’s receipts prove that this beach is taxed as sea. Shown them, Gaspard admits that its sand is not land.
        snag: They are rolled in a tin, which the crab has in its claw. The crab lets go if launched, or turned over.
        rumour: A woman at <where> has been complaining for years about how she is taxed.
      secrets:
      - at: hub
        text: Gaspard keeps a doorknob <nook>, labelled with a town’s name. Ranavo flooded that town for a boating lake, and warned nobody.
        out: Before standing aside, Gaspard shows a doorknob, all that remains of his town. Ranavo drowned it for a boating lake. He offers his savings [worth 3] for tipping her out.
        end: If Ranavo goes free, she raises a fleet within the year. If made to face a second trial, she is sentenced to drain the lake, by bucket.
        rumour: The headsman keeps something at <where>, and weeps over it.
      steps:
      - text: Saws start up. The breakers move to the middle of the ship, and take up the deck.
        move: {breakers: hub}
      - text: A mast comes down through every deck [harm 2 dodge]. The breakers go after Ranavo, with full buckets.
        move: {breakers: ranavo}
      - text: Gaspard shoulders his block, and comes to find Ranavo. He attacks anyone who stands between them.
        move: {gaspard: ranavo}
      - text: The last plank goes, and the tea tray with it. The queen touches land, and is beheaded.
        move: {ranavo: gone}
      gate:
        text: A dune pours in through the hull here, burying whoever wades into it [harm 2 endure].
        ways: Glide over on something launched, hold a hatch up as a roof, or plug the hole with canvas.
      wandering:
      - An anchor, launched by a drunken breaker, glides silently along the passage [harm 3 dodge].
      - Two of the republic’s marines [threat 2] are searching for royalists, and ask everyone to curse the queen.
      - A lady-in-waiting [threat 1] sweeps up sand, and attacks anyone with dirty boots.
      errands:
      - goal: the queen’s throne
        lead: A strip of red carpet leads in.
        text: The throne stands <spot>, with the royal leopard [threat 3] asleep on it. It has straps, a canopy and a lead keel. Launched, it cannot be overturned, and no sand can reach its rider.
      - goal: the queen’s lawyer
        lead: A trail of unpaid bills blows out of it.
        text: The lawyer hangs <spot>, in a cargo net, guarded by two creditors [threat 2]. Freed, he comes along and objects. Gaspard must stop for a round to hear each objection, three times in all.
      ends:
      - If Ranavo gets away, she hands over her charts of three undiscovered islands [worth 4]. Two exist.
      - If she touches land, Gaspard does his work, and then cannot think what to do next.
    - trouble: war
      titles: [Enemy in Sight, The Battle of the Windmill, Ninety Guns and No Sea]
      shape: two-factions
      centrepiece: Gun Deck
      opening: This warship never saw battle. Now the village has built a windmill, and she has sighted its sails. She is loading her ninety guns by herself. The villagers have come to burn her first, and the families who live aboard will fight them. She would stand down if the windmill surrendered, or her admiral ordered it.
      hook: A cannonball takes the roof off the inn where you are having breakfast. It came from the old wreck, which has no crew. The landlord says that it was a ranging shot. He puts your bill on the table, and offers to tear it up, with a purse besides.
      rule: The ship obeys whoever wears the biggest hat in a location. On their order, her ropes, hatches and furniture there do any one thing that a sailor could.
      rulings:
      - An order takes a round. Ropes trip, tie or hoist [harm 1 dodge]. Hats can be knocked off.
      - Only the admiral’s hat can order her to cease fire.
      tick: whenever the two sides come to blows
      solution:
      - Corwin’s burners, at <at near>, and Ketta’s lodgers, at <at hub>, each put their case. The party acquires hats.
      - They broker a truce and a surrender, or cross both sides and go over their heads to the Admiral.
      - They parley with the Gunner, at <at deep>, on a deck cleared for action.
      showdown:
        begins: When Corwin or the admiral’s hat reaches the guns, the Gunner lights its match. Any side not won over storms in.
        each-round: The Gunner bowls a cannonball at the speaker, knocking off their hat on a hit. The newcomers attack, and their leader orders ropes on someone.
        won: A surrender or a cease-fire takes three rounds of proper form, spoken with a hat on. Friends may replace a lost hat.
        lost: One gun fires, and the inn is gone. Its recoil throws the party into the next room [harm 1 dodge].
      pieces:
        burners:
          who: Corwin’s burners
          at: near
          look: Six floury villagers with torches, led by a man in a tall hat.
          text: They are <spot>, stacking brushwood.
          wants: the ship burnt before she fires
          manner: Fight anyone who stops them. Corwin, the miller, is too proud to surrender to a wreck. He yields if beaten, or if Ketta asks him before witnesses.
          threat: {rank: 2, number: 6}
        lodgers:
          who: Ketta’s lodgers
          at: hub
          look: Five ragged parents with cutlasses, behind a woman in a vast bonnet.
          text: They are <spot>, barricading their children in.
          wants: to keep their only home
          manner: Attack anyone carrying fire. Ketta explains hats, and both ways to stop the ship. Corwin evicted her, and she will not speak to him until he apologises.
          threat: {rank: 2, number: 5}
        gunner:
          who: the Gunner
          at: deep
          look: A giant knotted from tarred rope, wearing a very small cap.
          text: It is <spot>, passing out shot.
          wants: one victory
          manner: The ship speaks through it. It attacks the bareheaded as boarders, and salutes anyone in a hat, but keeps loading. It resists until a surrender or admiral’s order is complete.
          threat: {rank: 4}
          special: It bowls cannonballs at anyone who hinders it [harm 2 dodge].
        admiral:
          who: the Admiral
          at: far
          look: A skeleton in a cocked hat a yard wide.
          text: He sits <spot>, in an open cask of brandy.
          wants: to be left out of it
          manner: Has the ship throw out visitors. He gives up his hat for a promise of burial on dry land, having always hated the sea.
          threat: {rank: 3}
      uses:
      - An old chart lies <nook>. It folds into an enormous hat, which lasts until it is wet or hit.
      - A net of cannonballs hangs <spot>. On an order, the ship drops it on anyone [harm 3 dodge].
      - A monkey [threat 1] sits <spot>, in a bishop’s jewelled mitre [worth 2]. The ship takes its shrieks as orders to throw things [harm 1 dodge].
      levers:
      - at: near
        text: Corwin carries the windmill’s flag, and his grandfather’s sword. Handed to the Gunner, they are a surrender, and end the war.
        snag: Corwin must hand them over himself, and the lodgers will attack him on the way unless a truce is made.
        rumour: The miller took his flag to <where>, swearing that it would never be lowered.
      - at: far
        text: Whoever wears the admiral’s hat can order the Gunner to cease fire.
        snag: No hat near him is bigger, so the ship defends the Admiral. Both Corwin and Ketta will try to seize it.
        rumour: The Admiral came home in a cask, and is still at <where>, fully dressed.
      secrets:
      - at: side
        text: The shipwright’s notes lie <nook>. Only the hope of battle holds the ship together. At peace, she will fall apart within a week.
        out: Before standing down, the Gunner says that peace will wreck the ship, the lodgers’ only home. She could last a century on one real victory. May she shoot the windmill, empty?
        end: At peace, the ship collapses, and twelve families need roofs. Given the windmill, she stands for a century, and the village grinds by hand.
        rumour: The man who built her left a warning at <where>.
      steps:
      - text: A second ranging shot shakes the ship. Corwin’s burners advance on the lodgers, and both sides demand the party’s help.
        move: {burners: lodgers}
      - text: The ship clears for action, hurling loose furniture along every path [harm 2 dodge]. The lodgers go to demand the admiral’s hat.
        move: {lodgers: far}
      - text: The burners reach the guns, and throw torches among the powder [harm 2 dodge]. The Gunner takes aim at the windmill.
        move: {burners: deep}
      - text: Ninety guns fire. The village is flattened, and the recoil rolls the ship over on everyone aboard.
        move: {burners: gone, lodgers: gone}
      gate:
        text: The ship has rigged boarding nets here, with pikes jabbing through them [harm 2 dodge].
        ways: Put on a hat and order them down, cut through behind a shield, or climb round by a gunport.
      wandering:
      - A powder keg trundles by on its way to the guns, leaking. Any flame sets it off [harm 3 dodge].
      - Three ropes [threat 2] come looking for crew, and drag off anyone bareheaded.
      - A child in a coal scuttle [threat 0] has learnt about hats, and is having people hoisted [harm 1 dodge].
      errands:
      - goal: the signal book
        lead: A string of faded flags leads in.
        text: The signal book lies <nook>, clutched by a dead lieutenant [threat 3]. It shows that four sails in a cross mean “friend”. Shown this, the Gunner holds fire, and the clock goes back one step.
      - goal: the carnival hat
        lead: One ostrich feather, six feet long, lies at the way in.
        text: A carnival hat stands <spot>, two yards high, with hornets in the fruit [harm 2 endure]. It outranks every hat aboard, though it cannot order a cease fire. Its wearer must crawl through doors.
      ends:
      - If the ship stands down, she dips her flag, for the first and last time. The landlord pays his purse [worth 2].
      - If she fires, it goes into the naval histories as a victory, with no survivors on either side.
