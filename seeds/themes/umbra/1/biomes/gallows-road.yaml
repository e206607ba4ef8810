biomes:
  gallows-road:
    blurb: Gibbets line the king’s road. The hanged lift their arms to show what waits ahead, and they never lie.
    places:
    - name: The First Furlong
      text: The road runs white and straight over the moor, with posts along it to the horizon. As you pass the first, a rope creaks. One after another, far into the distance, arms come up.
    - name: Three Mile Cross
      text: Four ways meet under a beam that carries four men. Each points down a different road. Three hold their arms level, and the fourth has his other hand over his face.
    - name: The Last Cup
      text: The cart always stopped at this inn, so that the condemned could drink. The cup is chained to the sill, and bitten through at the rim. The landlord’s door has been nailed shut from outside.
    - name: The Ropewalk
      text: A shed a quarter of a mile long lies beside the road. Hemp twists down the length of it, with nobody at the wheel. The finished coils are labelled, some for children not yet christened.
    - name: The Assize Oak
      text: The judge sat under this tree, and hanged ninety in one day. His chair has sunk into the roots. Every bough is ringed with scars, and the low ones were used for the young.
    - name: The Iron Cages
      text: Man-shaped frames swing from a row of masts, tarred against the weather. Wrens nest in the ribs. The bars on one side are worn bright, where an arm goes in and out.
    - name: The Hangman’s Cottage
      text: It stands far from any other, with its shutters nailed. Sacks of sand hang in the apple tree, at different weights. The smallest is no heavier than a child, and its rope is worn.
    - name: The Fairground
      text: Stands were built here for the crowd, six tiers high. Nutshells and ballad sheets lie in drifts. From the crossbeam, the dead point steadily at the benches where their neighbours sat.
    - name: The Turnpike
      text: A spiked bar closes the road beside an empty booth. The keeper’s daughter gave water to the condemned as they waited. She hangs from the bar for it, above her broken jug.
    - name: Mandrake Verge
      text: Broad, dark leaves grow under each post and nowhere else. Lengths of cord lie about, with a dog’s collar at one end. The soil whimpers when you tread near.
    - name: The Innocent’s Post
      text: No grass has grown here since he swore that none would. The bare patch is forty yards across, and spreading. He alone does not point, but holds out both hands, open.
    - name: The Overturned Coach
      text: It lies in the ditch with one wheel turning. The men who robbed it hang directly above. All three point to a place in the heather, where the passengers have never been found.
    - name: The Reprieve
      text: A horse’s skeleton lies stretched at full gallop, with its rider beneath. His satchel holds a paper with the royal seal. The gallows is in plain sight, two hundred yards on.
    - name: The Sheep Stealers
      text: A father and three sons share one beam. It was a single ewe, in a hard winter. The three point along the road, but the father’s arm is stretched towards the youngest.
    - name: The Pillory Green
      text: Stocks, post and ducking stool stand round a pond. The village that used them has gone, hanged a few at a time, on one another’s word. Their doors swing in the wind.
    - name: The Ditch Graves
      text: Those who were cut down lie along the roadside, under a few inches of gravel. Their forefingers have worked up through it. The nails are torn away, and all are bent the same way.
    - name: The Wheel Hill
      text: Cartwheels are raised flat on tall poles, black against the sky. From the top of the rise you can see the road for a day’s walk. Some on the wheels still move.
    - name: The Sanctuary Stone
      text: Whoever touched this cross was safe from the law for forty days. The sheriff built his gallows one yard short of it. All the arms here reach, instead of pointing.
    - name: The Tar House
      text: Bodies were dipped here to make them last. The cauldron is cold, with a skin on it like a drum. Black footprints lead from it to each post along the road.
    - name: The Bridge of Ropes
      text: Rebels were hanged from both parapets, so close that they touch. The river combs their feet. When a traveller sets foot on the arch, two hundred arms rise with one rustle.
    - name: The Informer’s Mile
      text: Every person on this stretch was sworn away by the same neighbour. They take no notice of the road. All point across the fields, to one lit window, and follow when it moves.
    - name: The New Timber
      text: This gallows is fresh oak, still wet, with shavings round its foot. Nobody hangs from it. The drop has been measured for your height, and the dead will not look at it.
    prowler:
    - The hanged all point at the ditch. A footpad lies there on his last victim, and comes up with the knife.
    - "A [salt: severed hand], with a wick on each finger, is trying the door of a coach. It turns its flames on you."
    - A crow is tearing at a dead man’s blindfold. It turns its head, and sees your eyes uncovered.
    - "A [flame: cut noose] is strangling a hare in the rut. It loosens, and rears, when it feels your tread."
    - A woman is breaking the teeth from a hanged boy. Afraid that you will tell, she comes with the pincers.
    - "The [name: informer] crouches under those he swore away. He thinks you are their kin, and stabs before you can speak."
    - "A [iron: mandrake] lies uprooted under the gibbet, with a dead man’s face. It sees you, and draws breath to scream."
    - Dogs are leaping at a body that hangs just out of reach. The leanest leaves off and circles behind you.
    - "A [name: hanged thief] is still strangling, after thirty years. His hands find your hair, and he hauls himself up by it."
    - The hangman’s apprentice is throttling a stray dog, to learn the trade. He drops it and comes after you with the cord.
    - A convict is filing his fetters in the culvert. He wants your clothes, and swings the chain.
    - "[salt: Blowflies] are leaving a cage in a long, humming rope. The end of it feels for your mouth."
    - "A [iron: boy in leg irons] hobbles after the cart that took his mother. He throws flints at anyone who overtakes him."
    - A woman is cutting lengths of used rope to sell as cures. She guards the post with a long bodkin.
    - "One [flame: tarred head] has fallen from its spike, and lies in the long grass. Its teeth close on your ankle."
    - A weasel is feeding inside a dead man’s coat. It drops on you as you pass beneath.
    brute:
    - "The [name: hangman] is greasing a rope beneath an empty beam. He looks at your neck, and comes down the ladder."
    - A hanged highwayman walks his horse across the road, with the hood still tied. He draws, and spurs at your breathing.
    - "A [iron: gibbet cage] drags itself down the road, shedding the bones of its last man. It opens to take you."
    - The thief-taker is dragging three dead men by one chain. A fourth collar hangs open, and he has seen you.
    - "A [salt: judge], rotten beneath his scarlet, is sentencing the empty road. He puts on the black cap and lifts his mace."
    - Every arm swings to point behind you. The death cart is coming at a gallop, and does not swerve.
    - "The [flame: mob] comes over the hill as one body, with many fists and a single rope. It has lost its man."
    - The smith was cut down alive, and woke in the lime. He is tearing down the posts, and kills whoever stands near.
    - "A [iron: gallows] leans out over the road, groaning at the joints. Its chain comes down round your neck."
    - Two bloodhounds, coupled and as big as calves, are working the ditch. Someone has given them your glove.
    - "The [name: sheriff] has hanged every stranger since his daughter was killed. He sees a new face, and unslings his axe."
    - A man hanged for a werewolf has bitten through the halter. He is running the road on all fours, hunting his jurors.
    - "The [salt: tar man] is coating a body that has not stopped moving. He swings the boiling bucket round at you."
    - A gaoler is chaining a living girl to a post. He leaves her, and brings the next chain for you.
    - "A [flame: broken man] has torn himself from the wheel. He crawls across the road, and his splintered arms close on you."
    - The rebel captain is cutting down his men and forming them up. He takes you for the king’s spy.
    hazard:
    - The dead on both sides point at the road itself. Under the dust are boards, a hinge and a bolt.
    - "A cage swings wider with each gust, and its [iron: hook] is nearly straight. The bank leaves no room to go round."
    - "Nooses hang across the cutting at chin height, grey in the [flame: grey light]. The slope is hurrying your steps."
    - "One corpse holds a finger to his lips. [salt: Mandrakes] grow right across the way, and a trodden leaf will wake them."
    - A rotten upright leans over the road, with six men’s weight on it. All six have turned their faces away.
    - Robbers have stretched a wire between two posts. A rider lies dead beyond it, and the ground drops sharply.
    - "[name: The hue and cry] goes up behind you, with your description. Stones begin to land, and the moor offers little cover."
    - "The toll bar is counterweighted with a millstone, and set with [iron: spikes]. It trembles at the top of its swing."
    - Lightning is walking down the line of gibbets, chain by chain. It is three posts away.
    - "A red mark rises round your neck as you enter the [flame: shadow of the beam]. Your heels are leaving the ground."
    - The arms all point left, where there seems to be only bog. Straight on, the paving looks perfect, and floats.
    - An open lime grave lies across the road, thinly crusted. The cart tracks go in and do not come out.
    - "[salt: Gaol fever] hangs about a wagonload of straw and rags. It blocks the bridge, and the wind is towards you."
    - Someone has tied this dead man’s arm to point the wrong way. He fights the cord, for a quarry lies there.
    - The stands are collapsing tier by tier, with the dead crowd screaming. The road runs beneath them.
    - "A [name: dying curse] still circles this post, blasting whatever it meets. You can see it coming through the heather."
    spirit:
    - A hanged man has been choking since the spring assize. He begs you to lift him, for one breath. [pay hp for hint]
    - "A girl of ten was hanged for a [name: yard of lace]. She asks you to stay until she stops being afraid. [pay candle for calm]"
    - The foreman of the jury knew that the boy was innocent. He asks you to stand with him under the body. [pay candle for hint]
    - "A [iron: murderer] hangs facing the house where he did it, and begs to be turned away. [pay hp for scout]"
    - "A mother stands under her son, keeping the birds off. She asks you to take a turn while she [flame: sleeps]. [pay candle for scout]"
    - One man died for his brother’s crime, and never spoke. He asks if the brother made anything of his life. [pay charm for hint]
    - "A [salt: thief] has warned travellers for ninety years, to pay for one night. He asks for a token that it is enough. [pay charm for scout]"
    - The old hangman holds out his hand. It is the custom to forgive him, and the last one would not. [pay hp for calm]
    - "A woman was cut off halfway through her [name: last words]. She asks you to hear the rest, though they are terrible. [pay hp for hint]"
    - A false witness has bitten through her tongue. She holds out the truth, written, and begs you to carry it. [pay charm for calm]
    - "The [flame: hooded figure] on the ladder asks whether the rider is in sight yet. The road is empty for miles. [pay candle for calm]"
    - A boy on the beam cannot see past his hood. He asks, in a whisper, whether his mother stayed to the end. [pay hp for calm]
    - A woman brought her children to watch, and they have not spoken since. She begs for anything that might bring them back. [pay charm for scout]
    - "Every finger on the road turns to you. A [iron: voice from a cage] asks what you were never caught for. [pay hp for scout]"
    - "A [salt: staked ghost] at the crossroads cannot tell which way is home. She asks you to try each road a little. [pay candle for scout]"
    - The carpenter built the beam on which his own son was hanged. He asks you whether it was quick. [pay charm for hint]
    cache:
    - A dead man’s arm is stretched towards a loose stone. Behind it is the bread that he stole for his children.
    - A last breakfast sits on the tail of a cart, untouched. The bread is still soft.
    - Some family has left a basket beneath their own post. The hanged woman points to it, then to your mouth.
    - A horse trough stands at the top of the hill, fed by a clean spring. You wash your wounds.
    - The surgeon who buys the bodies has left his bag on a milestone. You find lint and spirit of wine.
    - A highwayman’s cave opens behind the gorse, with blankets and dried mutton. You rest there until the ropes stop creaking.
    - Bilberries cover the bank, and no local will pick them. They are very sweet.
    - A roadside box holds bread for prisoners on their way. Someone still fills it every morning.
    stranger:
    - "A man still kicks on the rope. Hold him up until the knot gives, and take [iron: the shackle from his leg]."
    - "A widow wants her husband down before the crows come. Climb the spiked post, and have [salt: the salt meant for his grave]."
    - "A link boy has been put in the stocks. Shield him from the stones, and he gives you [flame: his torch]."
    - "A clerk has a pardon to finish, and no ink but your blood. He teaches you [name: the king’s secret name]."
    - "An escaped woman asks you to hold the chisel while she strikes, in poor light. You may keep [iron: the rivet]."
    - "A salt smuggler needs someone to draw off the riders. He leaves [salt: a bag of his goods] at the next stone."
    - "The chaplain’s hands shake too much to light his lantern. Warm them inside your shirt, cold as death, for [flame: the lantern]."
    - "A half-hanged girl needs your breath to bring her round. She tells you [name: the name she heard called over there]."
    bearings:
    - pointed out by three dead arms
    - cut into a leaning milestone
    - inked on a felon’s placard
    - knotted along a hempen rope
    - printed under a gallows ballad
    - creaked out by a swinging cage
    - nailed up with a reward notice
    - chalked on the hangman’s ladder
    thresholds:
    - For a mile, every arm has pointed to the same gap in the wall. This is what they wanted you to see.
    - A side road leaves the highway, unmarked on any stone. The condemned all came from the place at its end.
    - The uprights and the beam make a doorway. Seen through it, the moor is somewhere else.
    - The hanged all look towards one fold of the moor. In it lies a place that the king’s law never reached.
    - Beneath the trapdoor there are steps. They are worn in the middle, by people going down.
    table:
      prowler:
      - A cutpurse lunges out of the ditch.
      - "A [flame: wet rope] drops round your throat."
      brute:
      - "A [salt: hanged man] climbs down, arms out."
      - A masked rider spurs straight at you.
      hazard:
      - "A rusted [iron: cage] falls from its beam."
      - The verge gives way into a felons’ pit.
      spirit:
      - "A [name: swinging corpse] asks you to believe him. [pay hp for scout]"
      - A ghost begs a token for her orphans. [pay charm for hint]
      cache:
      - A dead finger shows you hidden food.
      stranger:
      - "Break a prisoner’s chain, and keep [iron: a link]."
