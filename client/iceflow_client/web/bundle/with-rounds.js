import{A as O,C as S,H as F,L as I,a as g,e as t,f as k,g as h,o as e,s as v,u as q,z as D}from"./page.js?{edition}";function M({index:n,...$}){return t`<ol class="pairings">
    ${$.view.played[n].tables.map((a,p)=>t`<${R} key=${a} ...${{...$,code:a}} number=${p+1} />`)}
  </ol>`}function R({code:n,number:$,...a}){var P;let{view:p,role:u,may:i,act:f}=a,{entrants:s,over:m,places:o,points:r,corrected:l}=p.pairings[n],[c,b]=g(!1),y=()=>b(!1),C=e("event.table",{number:$}),w=m?o?l&&e("event.corrected"):e("event.void"):e("event.is.playing"),x=s.map((d,_)=>_);o&&x.sort((d,_)=>o[d]-o[_]);let L=m?"replay":u.table===n?"to_table":"watch";return t`
    <li class=${k({ours:s.includes((P=u.entrant)!=null?P:-1)})}>
      <h3>${C} ${w&&t`<small class=${m?"":"playing"}>${w}</small>`}</h3>
      <ul>
        ${x.map(d=>t`<li>
              ${o&&t`<strong>${e(`place.${o[d]}`)}</strong>`}
              <${h} name="explorer-${d}" /><bdi>${v(p.entrants[s[d]])}</bdi>
              ${r&&t`<span class="gain">+${r[d]}</span>`}
            </li>`)}
      </ul>
      <div class="actions">
        <a class="button" href=${F(n)} onClick=${I}>${e(`event.${L}`)}</a>
        ${m?i("correct_result")&&t`<button onClick=${()=>b(!0)}>${e("event.correct")}</button>`:i("end_table")&&t`<${q}
                label=${e("event.end_table")}
                question=${e("event.end_table.sure")}
                onConfirm=${()=>f("end_table",{table:n})}
              />`}
      </div>
      ${c&&t`<${D} title=${C} onClose=${y}><${j} ...${{...a,code:n,close:y}} /><//>`}
    </li>
  `}function j({view:n,act:$,code:a,close:p}){let{entrants:u,places:i}=n.pairings[a],[f,s]=g(i!=null?i:u.map(()=>1)),m=u.map((o,r)=>[r+1,e(`place.${r+1}`)]);return t`
    <${O}
      class="stack"
      onSend=${()=>(p(),$("correct_result",{table:a,places:f}))}
    >
      ${u.map((o,r)=>t`<${S}
            legend=${v(n.entrants[o])}
            name=${`place ${r}`}
            options=${m}
            value=${f[r]}
            onPick=${l=>s(f.map((c,b)=>b===r?l:c))}
          />`)}
      <p class="quiet">${e("event.correct.about")}</p>
      <button class="primary">${e("event.correct.save")}</button>
    <//>
  `}function N({view:n,role:$,may:a,act:p,shown:u=n.draft}){let[i,f]=g(null),s=i!==null&&n.draft.flat().includes(i)?i:null;function m(l){f(s===null?l:null),s!==null&&s!==l&&p("swap_seats",{one:s,other:l})}function o(l,c){let b=t`<${h} name="explorer-${c}" /><bdi
        >${v(n.entrants[l])}</bdi
      >`;return t`<li key=${c}>
      ${a("swap_seats")?t`<button aria-pressed=${s===l} onClick=${()=>m(l)}>${b}</button>`:b}
    </li>`}let r=s===null?e("event.swap"):e("event.swap.with",{name:v(n.entrants[s])});return t`
    ${a("swap_seats")&&t`<p class="quiet" role="status">${r}</p>`}
    <ol class="pairings draft">
      ${u.map(l=>{var c;return t`<li class=${k({ours:l.includes((c=$.entrant)!=null?c:-1)})}>
            <h3>${e("event.table",{number:n.draft.indexOf(l)+1})}</h3>
            <ul>
              ${l.map(o)}
            </ul>
          </li>`})}
    </ol>
  `}export{M as a,N as b};
