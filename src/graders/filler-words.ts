const wordsOf = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** The stock of the usual generators, less what is a common word of a living language. */
export const LOREM = wordsOf(`
  lorem ipsum dolor sit amet consectetur adipiscing adipisicing elit sed eiusmod tempor incididunt ut labore dolore
  magna aliqua enim minim veniam quis nostrud exercitation ullamco laboris nisi aliquip commodo consequat duis aute
  irure reprehenderit voluptate velit cillum fugiat nulla pariatur excepteur sint occaecat cupidatat proident sunt
  officia deserunt mollit anim laborum perspiciatis unde omnis iste natus voluptatem accusantium doloremque
  laudantium totam aperiam eaque ipsa quae illo veritatis quia voluptas aspernatur neque porro quisquam dolorem
  accusamus iusto odio dignissimos ducimus blanditiis praesentium pellentesque habitant morbi tristique senectus
  netus malesuada fames turpis egestas vestibulum tortor quam feugiat vitae ultricies eget donec libero semper aenean
  mauris placerat eleifend quisque sapien ullamcorper pharetra erat condimentum ornare fermentum rutrum orci sagittis
  tempus lacus dui pulvinar facilisis felis praesent dapibus cursus faucibus augue vulputate eros aliquam volutpat nam
  tincidunt accumsan porttitor luctus metus phasellus ultrices curabitur nullam vivamus suspendisse maecenas fusce
  etiam proin nunc cras nec nibh ligula lectus lacinia sollicitudin scelerisque venenatis fringilla rhoncus viverra
  hendrerit euismod sodales blandit congue convallis posuere iaculis imperdiet interdum malesuada mattis mollis purus
  risus urna varius vehicula arcu auctor bibendum dictum dignissim efficitur elementum finibus gravida laoreet lobortis
  molestie nisl porta pretium suscipit tellus potenti primis
`);

/** Words that stand in for content or point elsewhere, and those that join them. A text of these alone says nothing. */
export const EMPTY_WORDS = wordsOf(`
  na nil null none nothing undefined unknown unspecified empty blank tbd tba tbc todo fixme wip xx etc misc various
  placeholder filler dummy sample example test testing temp draft default generic lorem ipsum foo bar baz qux foobar
  blah bla yada yadda meh whatever stuff thing things something anything hello hi ok okay yes no done fine good
  see refer above below previous previously prior earlier attached attachment same ditto idem elsewhere noted stated
  mentioned described applicable available provided required needed appropriate later follow come coming soon pending
  determined decided added completed filled written confirmed supplied insert enter add fill write put type goes go
  text string value content contents words details detail description comment comments note notes field section
  rationale reason reasons letter body summary title goal problem intervention measure criteria plan information info
  left intentionally purposes only just please here there this that it is are was be will to of in on at as per for
  the an and or not some any my your me we
`);
