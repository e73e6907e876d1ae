"use strict";(()=>{var gl=Object.defineProperty;var Qs=t=>{throw TypeError(t)};var yl=(t,e,o)=>e in t?gl(t,e,{enumerable:!0,configurable:!0,writable:!0,value:o}):t[e]=o;var At=(t,e,o)=>yl(t,typeof e!="symbol"?e+"":e,o),Fn=(t,e,o)=>e.has(t)||Qs("Cannot "+o);var _=(t,e,o)=>(Fn(t,e,"read from private field"),o?o.call(t):e.get(t)),P=(t,e,o)=>e.has(t)?Qs("Cannot add the same private member more than once"):e instanceof WeakSet?e.add(t):e.set(t,o),I=(t,e,o,n)=>(Fn(t,e,"write to private field"),n?n.call(t,o):e.set(t,o),o),k=(t,e,o)=>(Fn(t,e,"access private method"),o);var Hn=(t,e,o,n)=>({set _(s){I(t,e,s,o)},get _(){return _(t,e,n)}});var D,tr,$l,tt,Wn,Go,or,Ho,nr,Gn,qn,bl,oo=Symbol.for("pv"),jo={},Yo=[],wl=/^m(i|n|o|s|text|space)$/,sr=Array.isArray,jn=Yo.slice,dt=Object.assign;function ft(t){t&&t.parentNode&&t.remove()}function rr(t,e,o){var n,s,r,a={},i=arguments.length;for(r in e)r=="key"?n=e[r]:r=="ref"&&typeof t!="function"?s=e[r]:a[r]=e[r];return i>2&&(a.children=i>3?jn.call(arguments,2):o),to(t,a,n,s,null)}function to(t,e,o,n,s){var r={type:t,props:e,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:oo,__v:s||++tr,__i:-1,__u:0};return!s&&D.vnode&&D.vnode(r),r}function Ko(t){return t.children}function Wo(t,e){this.props=t,this.context=e,this.__g=0}function ht(t,e){if(e!=null){for(var o;e<t.__k.length;e++)if((o=t.__k[e])&&o.__e)return o.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&ht(t.__,t.__i+1)}function Zs(t){(8&t.__g||(t.__g|=8,tt.push(t),Go++))&&Wn==D.debounceRendering||((Wn=D.debounceRendering)||queueMicrotask)(ar)}function ar(){try{for(var t,e,o,n,s,r,a,i=1;tt.length;)if(D.__k&&D.__k(),tt.length>i&&tt.sort(or),t=tt.shift(),i=tt.length,t&&8&t.__g&&(s=t.__P)&&(n=(e=t.__v).__e,r=[],a=[],(o=dt({constructor:oo},e)).__v=e.__v+1,D.vnode&&D.vnode(o),Yn(s,o,e,t.__n,s.namespaceURI,32&e.__u?[n]:null,r,n||ht(e),32&e.__u,a),o.__v=e.__v,o.__.__k[o.__i]=o,ur(r,o,a),e.__=e.__e=null,o.__e!=n))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(Go=tt.length)&&(Wn||queueMicrotask)(ar)}}function ir(t,e,o,n,s,r,a,i,c,f,u){var h,p,m,y,g,$,b,v=n.__k||Yo;for(sr(e)||(e=[e]),c=_l(o,e,v,c,$=e.length),h=0;h<$;h++)(m=o.__k[h])!=null&&(p=~m.__i&&v[m.__i]||jo,m.__i=h,b=Yn(t,m,p,s,r,a,i,c,f,u),y=m.__e,(p.ref!=m.ref||8&p.__u)&&(p.ref&&Kn(p.ref,null,m,p),m.ref&&u.push(m.ref,m.__c||y,m)),g=g||y,!(4&m.__u)||m.__v&&c&&c==p.__e&&typeof m.type=="function"?typeof m.type=="function"&&b!==void 0?c=b:y&&(c=y.nextSibling):c=lr(m,c,t,!p.__v),p.__&&(p.__=p.__e=null),m.__u&=-21);return o.__e=g,c}function _l(t,e,o,n,s){var r,a,i,c,f,u,h,p,m,y=o.length,g=y,$=0,b=0,v=t.__k=Array(s);for(r=0;r<s;r++)(a=e[r])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=v[r]=to(null,a):sr(a)?a=v[r]=to(Ko,{children:a}):a.constructor===oo&&a.__b?a=v[r]=to(a.type,a.props,a.key,a.ref,a.__v):v[r]=a,c=r+$,a.__=t,a.__b=t.__b+1,i=null,~(f=a.__i=vl(a,o,c,g))&&(g--,(i=o[f])&&(i.__u|=2)),i&&i.__v?(a.__u|=16,f==c-1?$--:f==c+1?$++:f!=c&&(f>c?$--:$++,b=1)):(~f||(s>y?$--:s<y&&$++),typeof a.type!="function"&&(a.__u|=4))):v[r]=null;if(b){for(u=[],h=[],r=0;r<s;r++)if((a=v[r])&&16&a.__u){for($=0,p=u.length;$<p;)u[m=$+p>>1]<a.__i?$=m+1:p=m;u[$]=a.__i,h[r]=$+1}for($=u.length;r--;)h[r]&&(h[r]==$?$--:v[r].__u|=4)}if(g)for(r=0;r<y;r++)!(i=o[r])||2&i.__u||(i.__e==n&&(n=ht(i)),Vn(i,i));return n}function lr(t,e,o,n){var s,r,a,i,c;if(typeof t.type=="function"){if(t.props.__P)return e;if(s=t.__k)for(r=0;r<s.length;r++)(a=s[r])&&(a.__=t,e=lr(a,e,o,!1));return e}for(e&&!e.parentNode&&(e=ht(t))&&!e.parentNode&&(e=null),i=t.__e,c=e;c&&c.nodeType==8;)c=c.nextSibling;for(i!=c&&(!n&&o.moveBefore&&i.parentNode?o.moveBefore(i,e):o.insertBefore(i,e||null)),e=i;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function vl(t,e,o,n){var s,r=t.key,a=t.type,i=e[o],c=i&&!(2&i.__u);if(i===null&&r==null||c&&r==i.key&&a==i.type)return o;if(n>(c?1:0)){for(s=o-1;s>=0;s--)if((i=e[s])&&!(2&i.__u)&&r==i.key&&a==i.type)return s;for(s=o+1;s<e.length;s++)if((i=e[s])&&!(2&i.__u)&&r==i.key&&a==i.type)return s}return-1}function er(t,e,o){o==null&&(o=""),e[0]=="-"?t.setProperty(e,o):t[e]=o}function Fo(t,e,o,n,s){var r,a;if(e=="style")if(typeof o=="string")t.style.cssText=o;else{if(typeof n=="string"&&(t.style.cssText=n=""),n)for(e in n)o&&e in o||er(t.style,e);if(o)for(e in o)n&&o[e]===n[e]||er(t.style,e,o[e])}else if(e[0]=="o"&&e[1]=="n")typeof o!="function"&&(o=null),(t.__e||(t.__e={}))[e]=o,o&&typeof n=="function"||(a=qn[e]||(qn[e]=kl(e)),(t.__a||(t.__a={}))[e]=Gn,r=e!=(e=e.replace(nr,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),o?t.addEventListener(e,a,r):t.removeEventListener(e,a,r));else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=o==null?"":o)}catch{}if(typeof o=="function")return;o==null||o===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&o==1?"":o)}}function kl(t){return function(e){var o=this.__e;if(o){if(o=o[t],e[Ho]==null)e[Ho]=Gn++;else if(e[Ho]<this.__a[t])return;return o(D.event?D.event(e):e)}}}function Yn(t,e,o,n,s,r,a,i,c,f){var u,h,p,m,y,g,$,b,v,x,A,E,G,de,V,Ne,le,H,Z=e.type;if(e.constructor!==oo)return null;128&o.__u&&(c=32&o.__u,u=o.__c.__z)&&(e.__u|=c,h=r=[],u.nodeType==8?i=qo(u,r):r.push(u),i=r[0]||i),(u=D.__b)&&u(e);e:if(typeof Z=="function"){p=a.length;try{if(b=e.props,v=(u=Z.prototype)&&u.render,x=(u=Z.contextType)&&n[u.__c],A=u?x?x.props.value:u.__:n,(m=o.__c)?(e.__c=m,2&m.__g&&(m.__g|=1)):(v?e.__c=m=new Z(b,A):(e.__c=m=new Wo(b,A),m.constructor=Z,m.render=Sl),x&&x.sub(m),m.state||(m.state={}),m.__n=n,m.__g|=8,m.__h=[],m.__k=[]),v&&(m.__s||(m.__s=m.state),Z.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=dt({},m.__s)),dt(m.__s,Z.getDerivedStateFromProps(b,m.__s)))),y=m.props,g=m.state,m.__v=e,o.__c){if(b!==y&&v&&!Z.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(b,A),e.__v==o.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(b,m.__s,A)===!1){e.__v!=o.__v&&(m.props=b,m.state=m.__s,m.__g&=-9),e.__e=o.__e,e.__k=o.__k,e.__k.some(function(j){j&&(j.__=e)}),Yo.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&a.push(m),i=ht(o);break e}m.componentWillUpdate&&m.componentWillUpdate(b,m.__s,A),v&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(y,g,$)})}else v&&!Z.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),v&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=A,m.props=b,m.__P=t,m.__g&=-5,E=D.__r,G=v?1:25;do m.__g&=-9,E&&E(e),u=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--G);v&&(Yo.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(n=dt({},n,m.getChildContext())),v&&o.__c&&m.getSnapshotBeforeUpdate&&($=m.getSnapshotBeforeUpdate(y,g)),de=u&&u.type===Ko&&u.key==null?u.props.children:u,b.__P&&(u=i,s=(t=b.__P).namespaceURI,c=r=null,o.props&&o.props.__P!=t&&(o.__k.some(function(j){j&&Vn(j,j)}),o.__k=null),i=o.__k&&ht(o,0)),i=ir(t,de,e,o,n,s,r,a,i,c,f),b.__P&&(e.__e=null,i=u),e.__u&=-161,h&&h.some(ft),m.__h.length&&a.push(m),1&m.__g&&(m.__g&=-4)}catch(j){if(a.length=p,e.__v=null,c||r)if(j&&j.then){if(e.__u|=128|c,r){for(~(le=r.indexOf(i||void 0))||(le=r.length);(H=r[le-1])&&H.nodeType==8;)le--;for(;le<r.length;le++)if(H=r[le])if(r[le]=null,V){if(H==Ne)break}else{if(H.nodeType!=8)break;H.data.startsWith("$s")&&(Ne=qo(V=H))}}if(!V){for(;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;V=i}(u=qo(V=e.__c.__z||(e.__c.__z=V)))?(e.__e=V,i=u):e.__e=i,i=i&&i.nextSibling}else r&&r.some(ft);else e.__e=o.__e;e.__k||(e.__k=o.__k||[]),e.__k.some(function(ut){ut&&(ut.__=e)}),j&&j.then||cr(e),(u=o.__c)&&u.__v!=e&&((e.__c=u).__v=e),D.__e(j,e,o)}}else i=e.__e=xl(o.__e,e,o,n,s,r,a,c,f,t);return(u=D.diffed)&&u(e),i}function qo(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var o=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))o++;else if(t.data.startsWith("/$s")&&!--o)return t}e&&e.push(t)}}function cr(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(cr))}function ur(t,e,o){for(var n=0;n<o.length;)Kn(o[n++],o[n++],o[n++]);D.__c&&D.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.some(function(r){r.call(s)})}catch(r){D.__e(r,s.__v)}})}function xl(t,e,o,n,s,r,a,i,c,f){var u,h,p,m,y,g,$,b,v=o.props||jo,x=e.props,A=e.type;if(A=="svg"?s="http://www.w3.org/2000/svg":A=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(u=0;u<r.length;u++)if((y=r[u])&&(A?y.localName==A:y.nodeType==3)){t=y,r[u]=null;break}}if(!t){if(b=f.ownerDocument||document,!A)return b.createTextNode(x);t=b.createElementNS(s,A,x.is?x:f),i&&(D.__m&&D.__m(e,r),i=!1),r=null}if(A){if(f=A=="template"&&t.content||t,r=A=="textarea"&&x.defaultValue!=null?null:r&&jn.call(f.childNodes),!i&&r)for(v={},u=0;u<t.attributes.length;u++)v[(y=t.attributes[u]).name]=y.value;for(u in v)y=v[u],u=="dangerouslySetInnerHTML"?p=y:u=="children"||u in x||u=="value"&&"defaultValue"in x||u=="checked"&&"defaultChecked"in x||Fo(t,u,null,y,s);for(u in x)y=x[u],u=="children"?m=y:u=="dangerouslySetInnerHTML"?h=y:u=="value"?g=y:u=="checked"?$=y:i&&typeof y!="function"||v[u]===y||Fo(t,u,y,v[u],s);h?(i||p&&(h.__html==p.__html||h.__html==t.innerHTML)||(t.innerHTML=h.__html),e.__k=[]):(p&&(t.textContent=""),(A=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&wl.test(A))&&(s="http://www.w3.org/1999/xhtml"),ir(f,m,e,o,n,s,r,a,r?r[0]:o.__k&&ht(o,0),i,c),r&&r.some(ft)),i&&A!="textarea"||(u="value",A=="progress"&&g==null?t.removeAttribute(u):g==null||g===t[u]&&(A!="progress"||g)||Fo(t,u,g,v[u],s),u="checked",$!=null&&$!=t[u]&&Fo(t,u,$,v[u],s))}else v===x||i&&t.data==x||(t.data=x);return t}function Kn(t,e,o,n){try{typeof t=="function"?e?e.__x=t(e)||1:n&&(n=n.__c||n.__e)&&(e=n.__x)&&(n.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(s){D.__e(s,o)}}function Vn(t,e,o){var n,s,r,a;if(D.unmount&&D.unmount(t),!(n=t.ref)||n.current&&n.current!=t.__e||Kn(n,null,e,t),n=t.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(i){D.__e(i,e)}n.__P=n.__n=null}if(n=t.__k)for(a=0;a<n.length;a++)n[a]&&Vn(n[a],e,typeof t.type!="function"||o&&!t.props.__P);o||((n=t.__c)&&(n=n.__z)&&(s=qo(n,r=[]))&&(n==t.__e&&r.some(ft),ft(s),ft(n)),ft(t.__e)),t.__e=t.__c=t.__=null}function Sl(t,e,o){return this.constructor(t,o)}function fr(t,e){var o,n,s,r;D.__&&D.__(t,e),e.nodeType==9&&(e=e.documentElement),n=(o=t&&32&t.__u)?null:e.__k,e.__k=to(Ko,{children:[t]}),s=[],r=[],Yn(e,e.__k,n||jo,jo,e.namespaceURI,n?null:e.firstChild?jn.call(e.childNodes):null,s,n?n.__e:e.firstChild,o,r),ur(s,e.__k,r),e.__k.props.children=null}D={__e:function(t,e,o,n){for(var s,r,a;e=e.__;)if((s=e.__c)&&(e=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(t)),s.componentDidCatch&&(s.componentDidCatch(t,n||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(i){t=i}}throw Go=0,t}},tr=0,$l=function(t){return t!=null&&t.constructor===oo},Wo.prototype.setState=function(t,e){var o=this.__s;o&&o!=this.state||(o=this.__s=dt({},this.state)),typeof t=="function"&&(t=t(dt({},o),this.props)),t&&(dt(o,t),this.__v&&(e&&this.__k.push(e),Zs(this)))},Wo.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),Zs(this))},Wo.prototype.render=Ko,tt=[],Go=0,or=function(t,e){return t.__v.__b-e.__v.__b},Ho=Symbol(),nr=/(PointerCapture)$|Capture$/i,Gn=0,qn={},bl=0;var br,he,dr,Jn=Object.is,Vo=0,wr=[],Jo=[],te=D,hr=te.__r,mr=te.diffed,pr=te.__c,gr=te.unmount;function Xo(t){var e=br++;te.__h&&te.__h(he,e,Vo||t),Vo=0;var o=he.__H||(he.__H={__:[],__h:[]});return o.__[e]||(o.__[e]={})}function w(t){return Vo=1,Tl(vr,t)}function Tl(t,e,o){var n,s=Xo(2);return s.t=t,s.__c||(s.__=[o?o(e):vr(void 0,e),function(r){var a=(s.__N||s.__)[0],i=s.t(a,r);Jn(a,i)||(s.__N=[i,s.__[1]],s.__c.setState({}))}],s.__c=he,he.__f||(he.__f=!0,he.shouldComponentUpdate=(n=he.shouldComponentUpdate,function(r,a,i){var c=this.__H;if(!c)return!0;var f=!1,u=this.props!=r;if(c.__.some(function(p){p.__N&&(f=!0,Jn(p.__[0],p.__N[0])||(u=!0))}),n){var h=n.call(this,r,a,i);return f?h||u:h}return!f||u}))),s.__}function S(t,e){var o=Xo(3);!te.__s&&Qn(o.__H,e)&&(o.__P=!0,o.__=t,o.u=e,he.__H.__h.push(o))}function me(t,e){var o=Xo(4);!te.__s&&Qn(o.__H,e)&&(o.__P=!1,o.__=t,o.u=e,he.__h.push(o))}function U(t){return Vo=5,Ae(function(){return{current:t}},[])}function Ae(t,e){var o=Xo(7);return Qn(o.__H,e)&&(o.__=t(),o.__H=e),o.__}function _r(t){for(var e,o=[],n=function(){try{no(e)}catch(s){t?te.__e(s,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw s},o.push(e))}};e=Jo.shift();)n();Jo=o}function Al(){var t;do for(_r(1);t=wr.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(no),e.__h.some(Xn),e.__h=[]}catch(o){e.__h=[],te.__e(o,t.__v)}}while(Jo.length)}te.__k=_r,te.__r=function(t){hr&&hr(t);var e=t.__c,o=e.__H;o&&(he==e?e.__h=[]:(o.__h.some(no),o.__h.some(Xn)),o.__h=[],o.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),he=e,br=0},te.diffed=function(t){mr&&mr(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&$r(wr.push(e)),e.__H.__.some(function(o){o.u&&(o.__H=o.u)})),he=null},te.__c=function(t,e){e.some(function(o){try{o.__h.some(no),o.__h=o.__h.filter(function(n){return!n.__||Xn(n)})}catch(n){o.__h=[function(){throw n}]}}),pr&&pr(t,e)},te.unmount=function(t){gr&&gr(t);var e,o,n=t.__c;n&&n.__H&&(n.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=t.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,$r(Jo.push(s))}else no(s)}catch(r){e=r}}),n.__H=void 0,e&&te.__e(e,n.__v))};var yr=typeof requestAnimationFrame=="function";function El(t){var e=function(){clearTimeout(o),yr&&cancelAnimationFrame(n),setTimeout(t)},o=setTimeout(e,35),n=yr&&requestAnimationFrame(e)}function $r(t){t!=1&&dr==te.requestAnimationFrame||((dr=te.requestAnimationFrame)||El)(Al)}function no(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function Xn(t){t.__c=t.__()}function Qn(t,e){return!t||t.length!=e.length||e.some(function(o,n){return!Jn(o,t[n])})}function vr(t,e){return typeof e=="function"?e(t):e}var xr=function(t,e,o,n){var s;e[0]=0;for(var r=1;r<e.length;r++){var a=e[r++],i=e[r]?(e[0]|=a?1:2,o[e[r++]]):e[++r];a===3?n[0]=i:a===4?n[1]=Object.assign(n[1]||{},i):a===5?(n[1]=n[1]||{})[e[++r]]=i:a===6?n[1][e[++r]]+=i+"":a?(s=t.apply(i,xr(t,i,o,["",null])),n.push(s),i[0]?e[0]|=2:(e[r-2]=0,e[r]=s)):n.push(i)}return n},kr=new Map;function Sr(t){var e=kr.get(this);return e||(e=new Map,kr.set(this,e)),(e=xr(this,e.get(t)||(e.set(t,e=(function(o){for(var n,s,r=1,a="",i="",c=[0],f=function(p){r===1&&(p||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,p,a):r===3&&(p||a)?(c.push(3,p,a),r=2):r===2&&a==="..."&&p?c.push(4,p,0):r===2&&a&&!p?c.push(5,0,!0,a):r>=5&&((a||!p&&r===5)&&(c.push(r,0,a,s),r=6),p&&(c.push(r,p,0,s),r=6)),a=""},u=0;u<o.length;u++){u&&(r===1&&f(),f(u));for(var h=0;h<o[u].length;h++)n=o[u][h],r===1?n==="<"?(f(),c=[c],r=3):a+=n:r===4?a==="--"&&n===">"?(r=1,a=""):a=n+a[0]:i?n===i?i="":a+=n:n==='"'||n==="'"?i=n:n===">"?(f(),r=1):r&&(n==="="?(r=5,s=a,a=""):n==="/"&&(r<5||o[u][h+1]===">")?(f(),r===3&&(c=c[0]),r=c,(c=c[0]).push(2,0,r),r=0):n===" "||n==="	"||n===`
`||n==="\r"?(f(),r=2):a+=n),r===3&&a==="!--"&&(r=4,c=c[0])}return f(),c})(t)),e),arguments,[])).length>1?e:e[0]}var l=Sr.bind(rr);function N(t){return Object.keys(t).filter(e=>t[e]).join(" ")}var Ee="#17293b",Ml=[{hood:"M-11-11a11 11.5 0 1 1 22 0 11 10 0 1 1-22 0z",badge:"M-4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0"},{hood:"M0-31C5-24 11-18 11-11A11 10 0 1 1-11-11C-11-18-5-24 0-31z",badge:"M0 2l5 9H-5z"},{hood:"M-10-24h20q3 0 3 3v16q0 4-4 4H-9q-4 0-4-4v-16q0-3 3-3z",badge:"M-4 3h8v8h-8z"},{hood:"M-5-21a5.5 5.5 0 1 0-5.5 6A11 10.5 0 1 0 10.5-15a5.5 5.5 0 1 0-5.5-6q-5-2-10 0z",badge:"M0 1.5l5 5.5-5 5.5-5-5.5z"}];function Zn(){return l`
    <svg class="art" aria-hidden="true">
      <defs>
        <linearGradient id="ice" x2="0.6" y2="1">
          <stop stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfe9f7" />
        </linearGradient>
        <radialGradient id="deep" cx="0.5" cy="0.42" r="0.75">
          <stop stop-color="#135583" />
          <stop offset="1" stop-color="#082c4c" />
        </radialGradient>
        ${Ml.map(Il)} ${Cl()} ${Pl()} ${Bl()} ${Ul()} ${Ol()} ${Dl()}
        <g id="floe" stroke=${Ee} stroke-width="1.5" stroke-linejoin="round">
          <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="url(#ice)" />
        </g>
        <g id="card" stroke=${Ee} stroke-width="1.5">
          <rect
            x="-11"
            y="-11"
            width="16"
            height="22"
            rx="3"
            fill="#8fc3e4"
            transform="rotate(-12)"
          />
          <rect x="-5" y="-11" width="16" height="22" rx="3" fill="#f4ead2" transform="rotate(8)" />
        </g>
      </defs>
    </svg>
  `}function oe({name:t,label:e}){let o=t.startsWith("explorer")?"-27 -32 54 54":["bear","tent","hut"].includes(t)?"-30 -32 60 60":"-16 -16 32 32";return l`
    <svg class="icon" viewBox=${o} role="img" aria-label=${e} aria-hidden=${!e}>
      <use href="#${t}" />
    </svg>
  `}var z=({of:t,seat:e})=>l`<${oe} name="explorer-${t.colours[e]}" />`;function Il({hood:t,badge:e},o){return l`
    <g
      id="explorer-${o}"
      class="colour-${o}"
      stroke=${Ee}
      stroke-width="1.6"
      stroke-linejoin="round"
    >
      <ellipse cy="21" rx="14" ry="3.5" fill=${Ee} opacity="0.25" stroke="none" />
      <path d="M-8 14h6v7h-8q0-3 2-3zM8 14H2v7h8q0-3-2-3z" fill="#4a3626" />
      <path d="M-7-4q-8 3-9 14l4 1 1-2-1 7h24l-1-7 1 2 4-1Q15-1 7-4z" fill="currentColor" />
      <rect x="-12.5" y="13.5" width="25" height="4" rx="2" fill="#fff8ea" stroke-width="1.2" />
      <path d=${e} fill="#fff" stroke="none" />
      <path d=${t} fill="currentColor" />
      <circle cy="-11" r="7.8" fill="#fff8ea" stroke="none" />
      <circle cy="-11" r="5.2" fill="#d9a074" stroke="none" />
      <path d="M-2.2-12v1M2.2-12v1" stroke-linecap="round" />
    </g>
  `}function Cl(){return l`
    <g id="bear" stroke=${Ee} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="2" cy="17" rx="24" ry="4" fill=${Ee} opacity="0.25" stroke="none" />
      <path d="M-4 4v12h7l1-12M9 4l1 12h7V4" fill="#d9cba6" />
      <circle cx="-14" cy="-13" r="3" fill="#d9cba6" />
      <path
        fill="#fff3d1"
        d="M-29-3l7-5q3-5 9-4l6 1q6-4 13-3 17-2 20 11 1 7-1 11v9h-9q0-3 2-3l-4-7q-9 3-18 0l-2 10h-9q0-3 2-3l-1-12q-6 1-13-1z"
      />
      <circle cx="-28" cy="-2.5" r="1.4" fill=${Ee} />
      <path d="M-20-6.5v.3" stroke-width="2.4" />
    </g>
  `}function Pl(){let t="M-10-1a10 9 0 1 0 20 0 10 9 0 1 0-20 0M-5.5-1a5.5 4.8 0 1 0 11 0 5.5 4.8 0 1 0-11 0M3 8q4 4 10 3";return l`
    <g id="rope" fill="none" stroke-linecap="round">
      <path d=${t} stroke="#46290f" stroke-width="5.6" />
      <path d=${t} stroke="#dba356" stroke-width="3.2" />
      <path
        d=${t}
        stroke="#8d5a22"
        stroke-width="3.2"
        stroke-dasharray="1 3"
        stroke-linecap="butt"
      />
    </g>
  `}function Bl(){return l`
    <g id="fish" stroke=${Ee} stroke-width="1.4" stroke-linejoin="round" transform="rotate(-15)">
      <path d="M6 0l9-7-2 7 2 7zM-4-6l5-4 2 6z" fill="#1b8fa6" />
      <path d="M-15 0Q-5-13 9 0-5 13-15 0z" fill="#4fd0dc" />
      <path d="M-6.5-4q2.5 4 0 8" fill="none" stroke-width="1" />
      <circle cx="-10" cy="-1" r="1.2" fill=${Ee} stroke="none" />
    </g>
  `}function Ul(){return l`
    <g id="hut" stroke=${Ee} stroke-width="1.6" stroke-linejoin="round">
      <path d="M9-20h6v12H9z" fill="#6b7480" />
      <path d="M-19-2 0-17 19-2v19h-38z" fill="#9c5a3c" />
      <path d="M-19 4h38M-19 10h38" stroke="#6e3a25" stroke-width="1" />
      <path d="M-24 0 0-20 24 0l-3 3L0-13-21 3z" fill="#fff" />
      <path d="M-12 17V3h9v14z" fill="#4a2b1b" />
      <path d="M4 2h9v8H4z" fill="#ffd66b" />
    </g>
  `}function Ol(){return l`
    <g id="tent" stroke=${Ee} stroke-width="1.6" stroke-linejoin="round">
      <path d="M0-16v-15l13 4-13 5" fill="#e4472b" />
      <path d="M0-18Q-9 3-25 17h50Q9 3 0-18z" fill="#f5c752" />
      <path d="M0-18Q9 3 25 17H9Q2 2 0-18z" fill="#dd9f2f" />
      <path d="M0-3Q-3 10-8 17H8Q3 10 0-3z" fill="#5a3a1a" />
    </g>
  `}function Dl(){return l`
    <g id="crag" stroke-linejoin="round">
      <path d="M-32 22-10-22 3-2l9-11 21 35z" fill="#8095a8" />
      <path d="M-10-22 3-2l9-11 21 35H15L10 2 4 10l3 12H-6l3-16z" fill="#617689" />
      <path d="M-10-22l9 14-5-1-3 6-4-6-6 4zM12-13l7 12-5-2-3 4-5-7z" fill="#fff" />
    </g>
  `}function pe({onSend:t,children:e,...o}){function n(r){r.key==="Enter"&&(r.isComposing||r.keyCode===229)&&r.preventDefault()}function s(r){r.preventDefault(),t()}return l`<form ...${{...o,onKeyDown:n,onSubmit:s}}>${e}</form>`}var J=t=>e=>t(e.currentTarget.value);function we({legend:t,options:e,value:o,onPick:n}){return l`
    <fieldset class="pick">
      <legend>${t}</legend>
      ${e.map(([s,r])=>l`
          <label>
            <input
              type="radio"
              name=${t}
              checked=${s===o}
              onChange=${()=>n(s)}
            />
            <span>${r}</span>
          </label>
        `)}
    </fieldset>
  `}var Tr=new Map,ge=()=>{var t;return(t=C("name"))!=null?t:""},Qo=t=>F("name",t);function Me(t){var n,s;let e=(s=(n=C(`spare.${t}`))==null?void 0:n.split(`
`))!=null?s:[],o=[C(`token.${t}`,"sessionStorage"),C(`token.${t}`),...e];return[...new Set(o)].flatMap(r=>r||[])}function ot(t,e){let o=Me(t).filter(n=>n!==e);o.length>0&&F(`spare.${t}`,o.slice(0,8).join(`
`)),F(`token.${t}`,e)}function Ar(t,e){let[o]=Me(t);ot(t,e),!(!o||!so().includes(t))&&(ot(t,o),F(`token.${t}`,e,"sessionStorage"))}var so=()=>{var t,e;return(e=(t=C("games"))==null?void 0:t.split(" ").filter(Boolean))!=null?e:[]};function mt(t,e){let o=so().filter(n=>n!==t);F("games",(e?[t,...o]:o).slice(0,50).join(" "))}function Ie(){let t=crypto.getRandomValues(new Uint8Array(16));return Array.from(t,e=>e.toString(16).padStart(2,"0")).join("")}function C(t,e="localStorage"){var o,n;try{return(n=(o=Tr.get(t))!=null?o:window[e].getItem(`iceflow.${t}`))!=null?n:void 0}catch{return}}function F(t,e,o="localStorage"){try{window[o].setItem(`iceflow.${t}`,e)}catch{Tr.set(t,e)}}function Er(){let[t,e]=w(location.search);return S(()=>{let o=()=>e(location.search);return addEventListener("popstate",o),()=>removeEventListener("popstate",o)},[]),new URLSearchParams(t)}var es=t=>{var e;return((e=t.get("table"))==null?void 0:e.trim().toUpperCase())||null};function ts(){let t=new URLSearchParams(location.hash.slice(1)),[e,o]=[t.get("host"),t.get("seat")],n=es(new URLSearchParams(location.search)),s=t.get("player");return s&&F("invitation",s,"sessionStorage"),e&&F("host",e),o&&n&&Ar(n,o),(e||o||s)&&history.replaceState(null,"",location.pathname+location.search),!!(e||o||s)}function Y(t,e=!1){return`?table=${encodeURIComponent(t)}${e?"&watch":""}`}function ye(t,e){let o=/^(localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);return new URL(e,o?t.url:location.href).href}function je(t){history.pushState(null,"",t),dispatchEvent(new PopStateEvent("popstate")),scrollTo(0,0)}function Mr(t){history.replaceState(null,"",t),dispatchEvent(new PopStateEvent("popstate"))}function L(t){t.ctrlKey||t.metaKey||t.shiftKey||(t.preventDefault(),je(t.currentTarget.href))}function Re(){let[t,e]=w(!1),o=U({busy:!1,here:!0}).current;return S(()=>()=>{o.here=!1},[]),[t,async n=>{if(o.busy)return;e(o.busy=!0);let s=await n();e(o.busy=!1),s&&o.here&&je(Y(s))}]}function _e(t){S(()=>{document.title=t},[t])}var Ir={title:"Ice Flow","title.table":"Ice Flow · {code}","title.ours":"Your turn · Ice Flow","link.connecting":"Connecting…","link.reconnecting":"Reconnecting…","link.old_host":"That host's link is out of date. The server printed the present one when it started.","name.label":"Your name","name.other":"Another player on this screen","name.default":"Explorer","lobby.tagline":"Be the first to lead three explorers from Alaska to Siberia, over the drifting ice.","lobby.tables":"Tables on {server}","lobby.none":"No table is waiting for players. Make one and share its link.","lobby.open":"Waiting for players","lobby.playing":"In play","lobby.finished":"Finished","lobby.more":"Show more","lobby.empty":"{count} seats free","lobby.empty.one":"1 seat free","lobby.join":"Join","lobby.watch":"Watch","lobby.return":"Return","lobby.see":"Replay","lobby.credit":"An unofficial version of the board game Ice Flow (Ludorum Games, 2008), with its own board and art.","lobby.mine":"My games","lobby.tutorial":"Tutorial","lobby.rules":"Rules","lobby.tv":"TV view","lobby.invite":"Others join by scanning this, or at","lobby.import":"Open a saved record","lobby.importing":"Opening the record…","lobby.history":"History","lobby.ratings":"Ratings","lobby.host":"Host's page","lobby.past":"Beyond one game","lobby.you":"You are","new.bot":"Play against a bot","new.heading":"Set up a table","new.seats":"Players","new.floes":"Floes that you may move","new.floes.free":"Yours or empty","new.floes.own":"Only yours","new.create":"Make a table","new.level":"The bot's strength","new.quick_start":"Setup","new.quick_start.true":"Quick start","new.quick_start.false":"Placed by players","new.starter":"Start player","new.starter.random":"At random","new.starter.chosen":"Chosen","new.starter.vote":"Best bear","new.clock":"Minutes each, plus 10 s a turn","new.clock.none":"None","new.fair_start":"Start player's edge","new.fair_start.false":"As in the rules","new.fair_start.true":"Fair start","new.hints":"Hints","new.hints.false":"None","new.hints.true":"Allowed","new.board":"Board","new.rules":"Passing a bear","new.rules.2":"Costs a fish","new.rules.1":"Free (rules 1)","new.rated":"Rated, with no hints","seating.heading":"Table {code}","seating.floes.free":"You may move your own floes and empty ones.","seating.floes.own":"You may move only floes that carry your explorers.","seating.quick.false":"Players place the first pieces.","seating.quick.true":"The first pieces are placed for you.","seating.empty":"Empty seat","seating.sit":"Sit down","seating.share":"Add","seating.bot":"Add {level} bot","seating.leave":"Leave","seating.start":"Start the game","seating.fill":"Waiting for players","seating.waiting":"Waiting for whoever made the table to start the game","seating.invite":"Send this link to players and spectators","seating.random":"The start player is drawn by lot.","seating.clock":"The clock gives each {minutes} min, plus {increment} s a turn.","seating.empty.bot":"Empty, or a bot:","seating.fair_start":"Fair start: the start player's edge is made up for.","seating.hints":"Hints are allowed.","seating.board":"The board is {board}.","seating.rules.1":"Passing a bear is free, by rules 1.","seating.rules.2":"Passing a bear costs a fish.","seating.vote":"The players vote on who starts: the best polar bear impression wins.","seating.before":"So far played by {name}","seating.outset":"The position that this table plays on from","seating.sit_as":"Sit down as {name}","table.lobby":"To the lobby","table.record":"Save the record","table.moves":"Moves","table.spectators":"{count} watching","table.moves.label":"Moves, from the latest","board.label":"The board","board.west":"Siberia","board.east":"Alaska","board.magnify":"Zoom in","board.shrink":"See the whole board","board.name.diomede":"Diomede","board.name.bering":"Bering","board.size":"{columns}×{rows}","prompt.ours":"Your turn.","prompt.theirs.station":"{name} is placing an explorer.","prompt.theirs.place":"{name} is placing a floe.","prompt.theirs.turn":"{name} is taking a turn.","prompt.theirs.bear":"{name} must deal with the bear on {at}.","prompt.theirs.airlift":"{name} is being air lifted from {at}.","prompt.watching":"You are watching.","prompt.won":"{name} wins!","prompt.drawn":"The game is drawn.","prompt.ours.named":"{name}, your turn.","prompt.bear":"A bear on {at}!","prompt.bear.named":"{name}, a bear on {at}!","result.camps":"All three explorers are in Siberia.","result.no_moves":"No explorer has moved for 20 rounds.","result.bots_alone":"The bots have played 100 rounds.","result.too_long":"It has as many steps as a record holds.","result.last_seat":"Everyone else is out of the game.","result.agreed":"The players agreed to it.","result.forced_camp":"A seat that cannot win was forced into its third camp.","result.closed":"The table was closed.","result.unfinished":"The record ends here.","advice.station":"Pick a marked station in Alaska for an explorer.","advice.place":"Pick a marked hex for this floe.","advice.turn_floe":"Turn the floe, then place it. Each red side takes a rope to cross.","advice.both":"Pick a floe or an explorer, or draw a new floe.","advice.floe_left":"Pick a floe to move, or draw one.","advice.take_first":"Take an item now if you want it. Then pick a floe to move, or draw one.","advice.explorer_left":"Pick an explorer to move, or end your turn.","advice.last":"Use your explorers' last option, or end your turn.","advice.explorer":"The marked places are within reach of {at}. Pick one to see the way.","advice.selected":"Choose what to do on {at}.","advice.confirm":"Confirm, or pick another place.","advice.bear":"Drive it off along an arrow, or flee to a place ringed in green.","advice.bear.flee":"You cannot drive it off. Flee to a place ringed in green.","advice.bear.divert":"You cannot flee. Drive it off along an arrow.","advice.bear.either":"You can drive the bear there, or flee there yourself.","advice.airlift":"There is no way out. Pick a station to be flown back to.","advice.end":"End your turn, or undo.","advice.prices":"There is more than one way there. Choose what to pay.","action.in_hand":"Drawn: {floe}. Its card: {items}.","action.turn.cw":"Turn the floe clockwise","action.turn.ccw":"Turn the floe anticlockwise","action.place":"Place on {to}","action.drift":"Drift to {to}","action.drift.off":"Drift off the board","action.recycle.off":"Recycle and draw","action.rotate.cw":"Rotate right","action.rotate.ccw":"Rotate left","action.draw":"Draw a floe","action.move":"Move to {to}","action.flee":"Flee to {to}","action.airlift":"Fly to {to}","action.take":"Take on {at}","action.fish":"Fish","action.divert":"Drive it to {to}","action.divert.off":"Drive it away","action.end":"End turn","action.end.early":"End without an explorer action?","action.cancel":"Cancel","action.station":"Put on {to}","action.undo":"Undo","players.you":"you","players.bot":"bot","players.away":"away","players.home":"{count} in camp","players.rucksack":"Rucksack","players.lent":"bot stands in","players.resigned":"resigned","players.time":"out of time","players.wins":"Wins in this series: {count}","item.rope":"rope","item.fish":"fish","stock.floe":"in the bag","stock.card":"cards","stock.card.one":"card","stock.rope":"ropes","stock.rope.one":"rope","stock.fish":"fish","stock.bear":"bears","stock.bear.one":"bear","step.station":"put an explorer on {to}","step.place":"placed a floe on {to}","step.drift":"drifted {at} to {to}","step.move":"moved from {at} to {to}","step.fish":"went fishing","step.divert":"drove a bear from {at} to {to}","step.drift.off":"drifted {at} off the board","step.rotate.cw":"rotated {at} right","step.rotate.ccw":"rotated {at} left","step.recycle.off":"recycled the floe on {at}","step.flee":"fled from {at} to {to}","step.airlift":"was flown from {at} back to {to}","step.take.rope":"took a rope on {at}","step.take.fish":"took a fish on {at}","step.divert.off":"drove the bear on {at} away","step.paying":"{step} for {cost}","common.close":"Close","common.no":"No","common.yes":"Yes","common.copy":"Copy","common.copied":"Copied","common.qr":"QR code of the link","common.menu":"Menu","common.save":"Save","list.separator":", ","list.clause":"; ","settings.title":"Settings","settings.language":"Language","settings.translation":"The Chinese translation is model-written.","settings.theme":"Look","settings.theme.auto":"As the device","settings.theme.light":"Light","settings.theme.dark":"Dark","settings.sound":"Sound on your turn","settings.sound.on":"On","settings.sound.off":"Muted","level.easy":"easy","level.normal":"normal","level.hard":"hard","bot.Walrus":"Walrus","bot.Narwhal":"Narwhal","bot.Puffin":"Puffin","bot.Beluga":"Beluga","vote.call":"Everyone: do your best polar bear impression! {count} of {total} have voted, and the last vote starts the game.","vote.ballot":"The best bear, says {name}","vote.close":"Start with the votes so far","vote.tally":"Votes for the best bear: {votes}.","vote.none":"Nobody voted, so the start player was drawn by lot.","menu.draw":"Offer a draw","menu.draw.sure":"Offer a draw?","menu.resign":"Resign","menu.resign.sure":"Give up this game?","menu.pause":"Pause the clocks","menu.resume":"Resume","menu.mute":"Mute","menu.unmute":"Unmute","menu.mute_spectators":"Mute spectators","menu.unmute_spectators":"Unmute spectators","menu.close":"Close the table","menu.close.sure":"End it for everyone?","menu.remove":"Remove","menu.remove.sure":"Remove them from the table?","menu.hand_over":"New device","menu.hand_over.sure":"Their present device loses the seat. Go on?","menu.move_seat":"Play on another device","menu.seat_link":"Private: whoever opens this link plays this seat","menu.lend":"Let a bot stand in","menu.take_seat":"Take its seat","menu.share":"Share","menu.watch_link":"A link only to watch","menu.rename":"Rename","menu.ask_seat":"Ask for its seat","offer.draw":"A draw is offered by {names}.","offer.accept":"Accept","offer.accept.sure":"Agree to a draw?","offer.decline":"Decline","offer.withdraw":"Withdraw","offer.paused":"The clocks are paused.","offer.away":"{name} is away.","offer.bot_seat":"{name} is a bot.","offer.awaited":"{name} has not come to the table yet. Their clock waits.","offer.asked":"{name} asks to play in place of the bot {bot}.","offer.admit":"Let them","offer.admit.sure":"Give them the seat?","ending.rematch":"Rematch","ending.next":"To the rematch","ending.lobby":"Lobby","ending.places":"Places","chat.title":"Chat","chat.none":"Nobody has said anything yet.","chat.say":"Say something","chat.send":"Send","chat.mute":"Mute {name}","chat.unread":"Unread lines of chat: {count}","rewind.back":"A step back","rewind.next":"A step on","rewind.play":"Replay what happened","rewind.pause":"Pause the replay","rewind.slider":"Step of the game","rewind.showing":"Step {count} of {total}.","rewind.live":"Back to live","rewind.end":"To the end","rewind.ours":"Your turn! You are looking back.","tv.title":"TV view","tv.join":"Scan to join, or go to","tv.idle":"The next game will appear here.","island.Big Diomede":"Big Diomede","island.Little Diomede":"Little Diomede","island.Diomede":"Diomede","hex.sea":"water","hex.camp":"camp","hex.station":"station","hex.cliff":"cliff","hex.island":"island","hex.smooth":"smooth floe","hex.jagged":"floe, jagged {sides}","hex.explorer":"explorer of {name}","hex.current":"current {side} {count}","hex.source":"source","hex.free":"free","way.station":"put an explorer here","way.place":"place the floe here","way.drift":"drift here","way.move":"move here, cost: {cost}","way.flee":"flee here, cost: {cost}","way.divert":"drive the bear here","way.airlift":"fly here","side.N":"north","side.NE":"north-east","side.SE":"south-east","side.S":"south","side.SW":"south-west","side.NW":"north-west","count.rope":"{count} ropes","count.rope.one":"1 rope","count.fish":"{count} fish","count.bear":"{count} bears","count.bear.one":"1 bear","owed.floe.false":"Floe action: owed","owed.floe.true":"Floe action","owed.explorer.false":"Explorer action: optional","owed.explorer.true":"Explorer action","warning.airlift":"Careful: this leaves no way out from the bear. Your explorer would be flown back to Alaska.","warning.exposed":"Careful: a bear sent to {places} would leave you no way out but an air lift to Alaska.","warning.toll":"The price includes {count} fish to get past the bears on {places}.","warning.toll.one":"The price includes a fish to get past the bear on {places}.","help.title":"Help card","help.goal":"Goal.","help.goal.text":"Get your three explorers into three different camps in Siberia.","help.floe":"One floe action, always.","help.floe.text":"Drift a floe with the current, rotate one, or draw a new one.","help.explorer":"One explorer action, if you like.","help.explorer.text":"Move as far as you can pay for and take an item there; or just take; or fish: one rope for two fish.","help.rope":"Ropes.","help.rope.text":"Each jagged side that you cross costs one.","help.fish":"Fish.","help.fish.text":"Swimming one hex of water costs one. Your rucksack holds three items.","help.bear":"Bears.","help.bear.text":"Drive one off for a fish, or flee. If you can do neither, you are flown back to Alaska.","help.keys":"Keys: arrows move over the board, N and P leap between marked hexes, Enter picks, Esc lets go. A goes to the buttons and B to the board. R turns a drawn floe, U undoes, E ends the turn.","help.toll":"The toll.","help.toll.text":"To go past a bear, or on from its place, throw it a fish. The bear stays.","help.toll.none":"This table plays by rules 1, in which passing a bear is free.","tutorial.title":"Tutorial","tutorial.rival":"Rival","tutorial.next":"Next lesson","tutorial.play":"Play a game","tutorial.later":"The rules allow that, but this lesson is about something else.","tutorial.back":"The lesson before","tutorial.skip":"Skip this lesson","lesson.drift":"Drift.","lesson.drift.1":"Your orange explorers start in Alaska, on the right. Ice will carry them west. Pick the floe on I7, then its ghost: the arrows say how far it drifts.","lesson.drift.2":"Now it lies by your station. Pick your explorer on J4, then the floe, and confirm.","lesson.drift.3":"That is a whole turn: one floe action, and one explorer action, in either order. End it.","lesson.drift.done":"You are on the ice. A floe carries whoever stands on it.","lesson.rope":"Ropes.","lesson.rope.1":"Each red, jagged side costs a rope to cross. Two lie between you and G4, and you have one rope. Pick the floe on G4 and rotate it.","lesson.rope.2":"One rope will do now. Pick your explorer on I5, then G4, and confirm.","lesson.rope.3":"Your rope stays behind, for anyone to find. Where you stop, you may take one item: take this rope.","lesson.rope.done":"Your three explorers share one rucksack, which holds three items.","lesson.swim":"Swimming.","lesson.swim.1":"A fish pays for a swim across one hex of water. Pick your explorer on G4, then the island on E5, and confirm.","lesson.swim.2":"Islands never drift. Take the fish that lies here.","lesson.swim.3":"You still owe a floe action. This time, draw a new floe.","lesson.swim.4":"Its card says what lies on it. Pick one of the marked sources, turn the floe as you like, and place it.","lesson.swim.done":"New ice starts at a source, and the current brings it on.","lesson.bear":"Bears.","lesson.bear.1":"You may also stop beside a bear if you bring it a fish. Move your explorer from E5 to D4.","lesson.bear.2":"Throw the fish, and the bear swims after it in a straight line. Pick a direction. Your rival is to the south…","lesson.bear.done":"Whoever a bear reaches must drive it on or flee, or be flown back to Alaska. Keep a fish!","lesson.camp":"Camps.","lesson.camp.1":"Two of your explorers are in Siberia. The camp on A3 has one of yours, and takes no second. Drift your floe from B2.","lesson.camp.2":"Now move your explorer from B4 into the camp on A4.","lesson.camp.done":"Three explorers in three camps: you win! You know enough to play.","lesson.toll":"The toll.","lesson.toll.1":"A bear sits between you and C4. To get past, you must throw it a fish. Pick your explorer on E5, then C4, and confirm.","lesson.toll.done":"The fish is gone and the bear stays, so the next to come must pay too. Without a fish, a bear bars the way.","rules.title":"The rules","rules.ours":"ours","rules.about":"This version follows a summary of the published game's rules. Its boards, floes and cards are its own, and the numbers here are those of the boards that come with it. Where the summary is silent we settled the point, and marked the sentence like this.†","rules.goal":"The race","rules.goal.text":`Two to four players each lead three explorers from the stations of Alaska to the camps of Siberia. The first with all three in camps wins at once.
A camp never takes two explorers of one colour. An explorer who enters a camp stays there.† Anywhere else, at most two explorers stop on one place.`,"rules.goal.figure":"The last step into a camp.","rules.setup":"Setup","rules.setup.text":`Whoever does the best polar bear impression starts. In the reverse of the playing order, players put their explorers on stations, one at a time. Then they draw and place fifteen floes (twelve on the board Bering), none on a source and none touching another. If there is no such hex, a floe may touch.†
Each player's explorers share one rucksack, with a rope and a fish in it. It holds three items at most.† The box has 15 ropes, 15 fish and 5 bears.† Nothing is hidden.`,"rules.turn":"A turn","rules.turn.text":"You must do one floe action, and may do one explorer action. They come in either order.† If no floe action is possible, you may end your turn without one.†","rules.floes":"Floe actions","rules.floes.text":`You may drift or rotate a floe that carries an explorer of yours. Unless the table says otherwise, you may also move a floe with no explorer on it.†
Drift: the floe goes as many hexes as its own hex has arrows, with all that is on it. At a fork you pick the direction. It stops early before a floe, an island or the shore.† At the edge an empty floe returns to the bag, and one with an explorer stops.
Rotate: turn the floe by one side, either way.
Draw: take a floe from the bag and a card for what lies on it, and place it on a free source, turned as you like. A Diomede card puts its items on an island, and another card is drawn.† When all 16 cards are used, they form the deck again.† If the bag is empty, first recycle a floe without explorers whose drift takes it off the board.`,"rules.floes.figure":"Two arrows: this floe drifts two hexes north.","rules.explorers":"Explorer actions","rules.explorers.text":`Move: one explorer goes as far as the rucksack pays for, picking nothing up on the way. Each jagged side crossed costs a rope, which is left lying where that leg began. A move may pass full places, enters no hex twice, and never walks from shore to shore.†
Take: where the move stopped, take one rope or fish. Doing your floe action first gives that up.† Without a move, any explorer may take from where it stands.† Items lie on islands and stations too.†
Fish: return one rope, and take two fish.`,"rules.explorers.figure":"One jagged side, so one rope. It is left behind.","rules.swimming":"Swimming","rules.swimming.text":"For one fish an explorer swims through one hex of water, and climbs out on any side of it. Jagged sides still cost ropes, and a rope used to climb out floats away. No swim crosses two hexes of water, but a move may have several swims.†","rules.swimming.figure":"A swim to the island.","rules.bears":"Bears","rules.bears.text":`You may stop where there are bears only with a fish for each.† When a bear and an explorer meet, that comes before all else, even in another player's turn.
Divert: pay a fish, and the bear goes in a straight line to the first floe or island, or off the board. It cannot go to the shore, to a floe with two bears, or back to a place that it has just been driven from. Nor can it go to an island with two.† If it lands on an explorer, that player is next.
Flee: move away at the usual cost, the toll included. A flight may not stop at a bear, takes nothing, and is not your explorer action.†
Air lift: if you can do neither, your explorer is flown back to a station.†`,"rules.bears.figure":"Where a fish can send this bear.","rules.table":"At this table","rules.table.text":"You may undo your own steps of this turn, but not past a draw or a rival's decision.† Whoever resigns or runs out of time is played on by a bot, and cannot win.† A game is drawn when all agree, or after 20 rounds in which no explorer moves.†","rules.islands":"The Diomede islands","rules.islands.text":`The island in the middle of the board stands for two real ones. Big Diomede is Russian and Little Diomede is American, and less than four kilometres of water lie between them. So does the International Date Line, which is why they are called Tomorrow Island and Yesterday Island.
Vitus Bering sighted them in August 1728, on the feast of Saint Diomedes. An Iñupiat village stands on Little Diomede to this day. In a hard winter the ice joins the two.`,"rules.islands.figure":"One island here stands for both.","rules.toll":"The toll","rules.toll.text":`To go on from a place with bears, throw one fish for each bear there. The fish go to the supply, and the bears stay. Without the fish, a bear bars the way.
So whoever stops on a bear and then flees pays just as one who walks past. Only the first leg of a flight from a bear that was driven onto you is free.†
A table may instead play by rules 1, which have no toll.`,"rules.toll.figure":"Past the bear, for a fish.","door.password":"Password","door.enter":"Come in","door.checking":"Checking…","door.changed":"The password has been changed. Ask the host for the new one.","door.unreachable":"The server does not answer. Still trying…","terminal.looking":"Looking for servers on this network…","terminal.which_server":"Which server? Type its number.","terminal.none_found":"No server answered. Some networks block the search: give the address that the host sees, as in `iceflow play 192.168.1.5`.","terminal.no_game":"No game is on at this server. Make a table, or name one with --table.","terminal.full":"Every seat is taken. The table's maker starts the game.","terminal.start":"Start, {name} first","terminal.vote":"Best bear: {name}","terminal.accept_draw":"Accept the draw","terminal.links":"Links: to share, and to your seat","terminal.which_seat":"Say whom: a player's name, or a seat's number from 1.","terminal.stock":"Bag {bag}, cards {cards}","terminal.type":"A step or a command. Tab completes it.","terminal.route.move":"moved {route}","terminal.route.flee":"fled {route}","terminal.route.via":"{step} via {places}","terminal.outlook":"The drift would open: ","terminal.outlook.none":"The drift would open no new way.","terminal.turn":"Turn {turn}","terminal.advice.station":"Pick a green station for an explorer.","terminal.advice.place":"Pick a green hex for this floe. R turns it.","terminal.advice.bear":"Drive it to a violet hex, or flee to a green one.","terminal.advice.bear.flee":"You cannot drive it off. Flee to a green hex.","terminal.advice.bear.divert":"You cannot flee. Drive it off.","terminal.advice.airlift":"No way out: pick a station to be flown to.","terminal.legend.explorers":"explorers","terminal.legend.jagged":"jagged sides","terminal.legend.current":"current","terminal.legend.undertow":"current under a floe","terminal.legend.route":"the last route","terminal.keys.lobby":"↑↓ choose  Enter go  Tab name  q quit","terminal.keys.table":"←↑↓→ Tab point  Enter pick  1-9 act  : type  t chat  m menu  ? help  q lobby","terminal.keys.replay":"[ back  ] on  a play  l to the end  h ask the hard bot  ? help  q quit","terminal.keys.past":"[ and ] step, A plays, H asks the hard bot, L to the latest.","terminal.keys":"Keys: arrows or the mouse point at a hex, Tab leaps between marked ones, Enter picks, Esc lets go. R turns a drawn floe, D draws, U undoes, E ends the turn. [ and ] step through the game, and L returns. Ctrl+Q quits, and keeps your seat.","terminal.steps":"Steps: station J2, drift D4 S, rotate D4 cw, draw, place D1 2, recycle D8 S, move J2 I2 H2, take H2 rope, fish, divert NE, end.","terminal.commands":"Commands: say TEXT, undo, hint, resign, offer (a draw), decline, rematch, link, pin DIGITS, sit NAME, name NAME, leave, admit BOT, deny BOT, vote WHO, lend WHO. For the table's maker: bot LEVEL, start WHO, pause, resume, mute WHO, unmute WHO, remove WHO, handover WHO, close.","terminal.pin":"PIN for {name} (Enter alone asks the host; a dot plays as a guest)","terminal.guest":"{name} is another device's player here, so you play as a guest. If it is you, give --pin.","plain.lobby":`Type a number, a table's code, "new 3" for three seats, "new 3 easy" to fill them with bots, or quit.`,"plain.ask":"Type a number, a step, or help.","plain.confirm":"Type yes or no.","plain.no_such_number":"Nothing on offer has that number. Type choices to hear them again.","plain.help":"To find out: board, look D4, choices, menu, rules. To go: lobby, or quit, which keeps your seat.","plain.explorers":"explorers on {places}","plain.carries":"carries {items}","plain.clock":"{minutes} min {seconds} s left","plain.none":"nothing","plain.stock":"Floes in the bag: {bag}. Cards in the deck: {cards}. In the supply: {items}.","plain.turning":"To turn it, type its step with one of these as the last number:","plain.costs":"costs {items}","plain.gains":"gives {items}","plain.says":"{name} says: {text}","plain.boards":'To pick a board, end with "on" and one of: {boards}.',"study.title":"Analysis","study.chances":"Chances of winning","study.chart":"Each player's chances of winning, turn by turn","study.turning_points":"Turning points","study.swing":"Turn {turn}: {name} went from {before} to {after}","study.swing.other":"Turn {turn}, by {player}: {name} went from {before} to {after}","study.ask":"Ask the hard bot","study.hint":"Hint","study.thinking":"The hard bot is thinking…","study.advice":"The hard bot would {steps}.","study.branch":"Play on from here","study.branch.as":"In whose place?","study.turn":"Turn","study.after":"After turn {turn}","coach.why":"That {merits}.","coach.and":", and ","coach.no_merit":"That gains nothing at once, but the bot finds nothing better.","coach.retry":"Retry your worst turn","coach.worst":"In turn {turn} your chances went from {before}% to {after}%.","coach.next":"Now try the {level} bot","merit.wins":"wins the game","merit.home":"brings an explorer into the camp on {to}","merit.opens":"opens a way to {to} for {items}","merit.opens.free":"opens a free way to {to}","merit.stops_win":"keeps {name} from winning next turn","merit.bars":"keeps {name} from camp next turn","merit.bear":"sets a bear on {name} at {to}","merit.prepares":"puts the camp on {to} in reach next turn, for {items}","merit.prepares.free":"puts the camp on {to} in reach next turn","merit.nearer":"makes the way to Siberia easier","merit.hinders":"makes {name}'s way harder","merit.stocks":"puts {items} in the rucksack","merit.new_ice":"brings new ice into play","notice.asking":"The players have been asked whether you may have the seat.","notice.removed":"You were removed from your seat.","notice.moved":"Your seat was moved to another device.","notice.denied":"The players would rather keep their bot.","news.joined":"{name} has sat down.","news.left":"{name} has left the table.","news.removed":"{name} was removed.","news.moved":"{name}'s seat has moved to another device.","news.renamed":"A player is now called {name}.","news.asked":"{name} asks for a bot's seat.","news.denied":"{name} was not given the seat.","news.starts":"{name} goes first.","news.undid":"{name} took a step back.","news.resigned":"{name} resigned.","news.time":"{name} ran out of time.","news.draw_offered":"{name} offers a draw.","news.draw_declined":"{name} declined the draw.","news.draw_withdrawn":"{name} withdrew the offer of a draw.","news.draw_lapsed":"{name}'s offer of a draw has lapsed.","news.lent":"A bot stands in for {name}.","news.arrived":"{name} is here.","news.paused":"The clocks are paused.","news.resumed":"The clocks run again.","news.rematch":"{name} asks for a rematch.","advise.station":"put an explorer on {to}","advise.place":"place it on {to}, turned to be a {floe}","advise.drift":"drift {at} to {to}","advise.drift.off":"drift {at} off the board","advise.rotate.cw":"rotate {at} right","advise.rotate.ccw":"rotate {at} left","advise.recycle.off":"recycle the floe on {at}","advise.draw":"draw a floe","advise.move":"move from {at} to {to}","advise.flee":"flee from {at} to {to}","advise.airlift":"fly from {at} back to {to}","advise.take.rope":"take a rope on {at}","advise.take.fish":"take a fish on {at}","advise.fish":"go fishing","advise.divert":"drive the bear to {to}","advise.divert.off":"drive the bear away","advise.end":"end the turn","record.empty":"the file is empty.","record.not_json":"it is not JSON, from line {line}, column {column}.","record.not_text":"it is not text in UTF-8 or UTF-16. Save it as UTF-8.","record.foreign":"it is not a record that this Ice Flow knows ({problem}).","record.too_large":"it is too large ({problem}).","record.newer":"it may need a newer Ice Flow ({problem}).","record.value":"a value in it is wrong ({problem}).","record.board":"its board is not sound ({problem}).","record.position":"its starting position is impossible ({problem}).","record.step":"step {number}, {step}, is not legal. {rule}","record.cut_short":'its {count} steps do not end in the result that it gives. Without its "result" it would open.',"record.other_winner":"by its steps {name} wins, and it gives another result.","place.1":"1st","place.2":"2nd","place.3":"3rd","place.4":"4th","rated.all":"This game is rated.","rated.except":"This game is rated, but not for {names}.","unrated.import":"An opened record is not rated.","unrated.branch":"Playing on from another game is not rated.","unrated.hints":"A game with hints is not rated.","unrated.closed":"A closed game is not rated.","unrated.shared":"A game on a shared screen is not rated.","unrated.guests":"This game is not rated: it needs a named player, and another or a bot.","unrated.stand_in":"This game is not rated, since a bot has played most of a person's turns.","club.bot":"Bot: {level}","club.provisional":"provisional","club.no_games":"No games.","club.rated":"rated","club.rank":"Rank","club.player":"Player","club.rating":"Rating","club.games":"Games","club.how":"Everyone starts at 1500, and moves by their places in rated games. A ? marks a rating from under ten games. The bots' levels are rated by their games with players here, as yardsticks.","club.unranked":"Not yet rated","club.opponent":"Opponent","club.month":"Month","club.board":"Board","club.anybody":"Anybody","club.any":"All","club.everything":"Also games of bots alone, and opened records","club.found":"Games shown: {count}","club.rated_games":"from {count} rated games","club.rated_games.one":"from 1 rated game","club.no_rating":"No rated game yet.","club.chart":"The rating went from {first} on {from} to {last} on {to}. At its best it was {best}.","club.ahead":"Ahead","club.behind":"Behind","club.tied":"Tied","club.kind.people":"With people","club.kind.bots":"Bots alone","club.kind.import":"Opened record","club.kind.abandoned":"Abandoned","account.title":"This is you","account.pin":"PIN","account.new_pin":"A new PIN","account.why_pin":"With a PIN of 4 to 12 digits you can get back in by your name, if this server's address changes or you use another device.","account.has_pin":"You have a PIN.","account.pin_saved":"Your PIN is saved.","account.switch":"Make this their device","account.drop_pin":"Remove the PIN","account.drop_pin.sure":"Remove it?","account.sign_out":"Leave this device","account.sign_out.sure":"To come back you need your PIN, another device or the host. Leave?","account.erase":"Erase me","account.erase.sure":"Your name, rating, chat and seats go for good. Others keep their games. Erase?","account.others":"Also on this device:","account.add_device":"Add a device","account.device_link":"Private: whoever opens this plays as you. It works once, for ten minutes","return.title":"Are you {name}?","return.taken":"{name} is already a player here. If that is you, give your PIN or ask the host.","return.ask_host":"Ask the host","return.other":"No, pick another name","return.waiting":"Ask the host to let you in, on the host's page. Your number is","return.denied":"The host did not let you in.","return.before":"Played here before?","return.seat":"Is a seat here yours?","return.pick":"Pick your name","return.nobody":"Nobody of that name has played here.","host.link":"Open the private link that the server printed when it started.","host.visitors":"Connected","host.tables":"Tables","host.players":"Players","host.server":"Server","host.claim":"Someone at {address} says that they are {name}. Their screen shows {code}.","host.let_in":"Let them in","host.let_in.sure":"Does {name}'s screen show {code}?","host.who":"Who","host.address":"Address","host.where":"Where","host.guest":"A guest","host.no_table":"At no table","host.show":"Show","host.tick_all":"Tick all shown","host.tick_none":"Tick none","host.delete":"Delete {count}","host.delete.sure":"Delete {count} tables for good? Ratings are worked out again without them.","host.delete.sure.one":"Delete this table for good? Ratings are worked out again without it.","host.find":"Find a player, of {count}","host.banned":"banned","host.manage":"Manage","host.manage.named":"Manage {name}","host.name":"Name","host.same_as":"The same person as","host.nobody":"Nobody","host.merge":"Merge","host.merge.sure":"{name}'s games and devices become {heir}'s, for good. Merge?","host.ban":"Ban","host.ban.sure":"{name} can then only watch. Ban?","host.unban":"Lift the ban","host.erase":"Erase","host.erase.sure":"{name}'s name, rating, chat and seats go for good. Others keep their games. Erase?","host.server_name":"The server's name","host.password":"A password, to keep strangers out","host.new_password":"A new password","host.unlock":"Remove the password","host.unlock.sure":"Let anybody in?","host.saved":"Saved.","host.usual":"The usual table","host.storage":"Storage","host.disk":"Tables: {tables}, in {used} MB. The disk has {free} GB free.","host.copied_steps":"Steps in opened records and games played on from them: {used} of {cap}. At the cap, no more are taken.","host.abandoned":"Abandoned tables: {used} of {cap}. Beyond the cap, those with the least play are deleted.","host.backup":"Download a backup","host.backup.how":"To use it, unzip it into a folder and start the server with --data and that folder.","host.backup.failed":"The backup could not be made. Try `iceflow backup` on the server.","refusal.malformed":"That message cannot be read: {problem}.","refusal.too_deep":"A message may be nested {limit} levels deep at most.","refusal.too_fast":"A connection may send {limit} messages a second at most.","refusal.too_many_connections":"This server is full: it takes {limit} connections at most.","refusal.too_many_tables":"This server is full: it holds {limit} open tables at most.","refusal.hello_first":"The first message must be hello, within {seconds} seconds.","refusal.hello_again":"This connection has said hello already.","refusal.client_too_old":"The server speaks protocol {server} and you {client}: update your client.","refusal.server_too_old":"The server speaks protocol {server} and you {client}: update the server.","refusal.bad_token":"A token is a random text of {least} to {most} characters.","refusal.id_reused":"That id was used for a different intent. Give each intent an id of its own.","refusal.bad_name":"A name has 1 to {limit} characters, none of them a control character.","refusal.bad_chat":"A line of chat has 1 to {limit} characters, none of them a control character.","refusal.bad_clock":"A clock starts with 1 to {seconds} seconds, and adds 0 to {increment} a turn.","refusal.bad_scene":"That position cannot be played: {problem}","refusal.bad_seat_count":"A table has 2 to 4 seats, not {seats}.","refusal.no_such_table":"There is no table {table} on this server.","refusal.no_such_seat":"This table's seats are numbered 0 to {last}.","refusal.no_such_level":"There is no bot level {level}; this server has {levels}.","refusal.table_full":"Every seat at this table is taken. You can still watch.","refusal.seat_taken":"{name} has that seat already.","refusal.seats_empty":"The game starts when every seat is taken.","refusal.not_owner":"Only whoever made this table, or the server's host, can do that.","refusal.not_seated":"You have no seat at this table, so you can only watch.","refusal.not_your_seat":"That seat is not yours.","refusal.not_a_person":"No person has that seat.","refusal.removed":"You were removed from this table. You can still watch.","refusal.muted":"You are muted at this table.","refusal.no_such_line":"That line of chat is no longer kept.","refusal.no_such_step":"This game has {count} steps.","refusal.no_vote":"This table does not vote on who starts.","refusal.no_clock":"This table has no clock.","refusal.not_away":"{name} is here, so that seat cannot be lent to a bot.","refusal.seat_out":"{name} is out of this game.","refusal.nothing_to_undo":"You can undo only your own steps of this turn, back to a draw or a rival's.","refusal.not_finished":"A rematch comes after the end of this game.","refusal.not_started":"This game has not started yet.","refusal.already_started":"This game has started already. You can still watch.","refusal.finished":"This game is over.","refusal.not_your_decision":"It is {name}'s decision, not yours.","refusal.stale":"The game has moved on: you saw revision {seen}, and it is now {revision}.","refusal.damaged":"Table {table} is damaged and cannot be played: {problem}","refusal.not_stored":"The server could not save that, so it did not happen: {problem}.","refusal.internal":"The server failed while doing that. Its log has the details.","refusal.unknown_step":"{text} is not a step. A step starts with one of: {verbs}.","refusal.unreadable_step":"{text} cannot be read. Write it like this: {example}.","refusal.game_over":"The game is over: no step is legal after a third explorer enters a camp.","refusal.station_first":"Setup starts with placing every explorer on a station.","refusal.floe_first":"Chance must now draw a floe from the bag.","refusal.card_first":"Chance must now draw a card for the floe.","refusal.place_first":"The floe that was drawn must be placed first.","refusal.bear_first":"Nothing else happens until the bear on {at} is dealt with.","refusal.no_draw_under_way":"Floes and cards are drawn and placed only after draw or recycle.","refusal.no_encounter":"No explorer is facing a bear, so there is nothing to divert or be lifted from.","refusal.off_the_board":"There is no hex {at} on the board.","refusal.floe_action_done":"A turn has only one floe action.","refusal.floe_action_owed":"A turn cannot end before its floe action.","refusal.explorer_action_done":"A turn has only one explorer action.","refusal.not_a_station":"{at} is not a station.","refusal.place_full":"At most two explorers stop on one place, and {at} has two.","refusal.camp_taken":"A camp never takes two explorers of one colour, and {at} has one of yours.","refusal.bag_empty":"The bag is empty, so no floe can be drawn.","refusal.no_free_source":"A new floe needs a free source, and every source has a floe.","refusal.not_in_bag":"Floe {floe} is not in the bag.","refusal.not_in_deck":"Card {card} is not in the deck.","refusal.not_water":"A floe is placed on open water, and {at} is not.","refusal.not_a_source":"A new floe starts on a source, and {at} is not one.","refusal.setup_on_source":"In setup no floe goes on a source, and {at} is one.","refusal.setup_touching":"In setup a floe must not touch another while there is room elsewhere.","refusal.no_floe":"There is no floe on {at}.","refusal.rivals_floe":"The floe on {at} carries only other players' explorers.","refusal.empty_floe":"At this table you move only floes that carry an explorer of yours.","refusal.no_current":"A floe follows the current, and none runs {side} from {at}.","refusal.drift_blocked":"A drift must move the floe, and the one on {at} cannot go {side}.","refusal.bag_not_empty":"A floe is recycled only when the bag is empty.","refusal.recycle_occupied":"A floe that carries an explorer cannot be recycled.","refusal.recycle_stays":"A floe is recycled only if its drift takes it off the board.","refusal.no_explorer":"You have no explorer on {at}.","refusal.stays_in_camp":"An explorer that enters a camp stays there for the rest of the game.","refusal.hex_twice":"A move names no hex twice, and this one repeats {at}.","refusal.not_neighbours":"A move goes from hex to neighbouring hex, and {at} does not touch {to}.","refusal.cliff":"Nothing enters the cliffs on {at}.","refusal.shore_walk":"There is no walk from shore to shore.","refusal.long_swim":"A swim crosses only one water hex, however many fish there are.","refusal.stop_in_water":"A move cannot stop in the water on {at}.","refusal.too_few_ropes":"Each jagged side costs a rope: this takes {need}, and you have {have}.","refusal.too_few_fish":"Each swim costs a fish: this takes {need}, and you have {have}.","refusal.no_fish_for_bears":"To stop on {at} you must arrive with one fish for each bear there.","refusal.take_where_stopped":"After a move, only the explorer that moved may take, on {at}.","refusal.nothing_to_take":"There is no {item} on {at}.","refusal.rucksack_full":"A rucksack holds {limit} items at most.","refusal.fishing_needs_rope":"Fishing costs a rope, and you have none.","refusal.no_fish_in_supply":"There is no fish left in the supply.","refusal.divert_needs_fish":"Diverting a bear costs a fish, and you have none.","refusal.bear_to_shore":"A bear cannot be driven to the shore.","refusal.bear_to_bears":"A bear cannot be driven to {at}, which has two bears.","refusal.bear_on_trail":"A bear cannot be driven back to {at}, which is on its trail.","refusal.flee_from_bear":"Only an explorer on {at}, with the bear, may flee.","refusal.flee_to_bear":"A flight may not stop where there is a bear.","refusal.airlift_last":"An air lift is only for an explorer that can neither divert nor flee.","refusal.no_way":"No way leads from {at} to {to}: a swim crosses only one hex of water.","refusal.off_course":"The current does not bring the floe on {at} to rest on {to}.","refusal.nowhere_to_go":"The explorer on {at} cannot reach any place with what is in the rucksack.","refusal.nothing_there":"There is no floe, and no explorer of yours, on {at}.","refusal.password_needed":"This server needs a password. Ask its host.","refusal.wrong_password":"That is not this server's password.","refusal.too_many_guesses":"Too many wrong passwords. Wait {seconds} seconds, then try again.","refusal.too_many_of_your_connections":"Your address has {count} connections. The rest are for others.","refusal.too_many_of_your_tables":"You have made {count} tables that are still open. Close some first.","refusal.bad_record":"That record cannot be opened: {problem}","refusal.upload_broken":"The record did not arrive whole. Send it again.","refusal.no_hints":"This table allows no hints, so that must wait until the game is over.","refusal.not_over":"A game is looked back on once it is over.","refusal.too_few_stations":"The stations of {board} have room for {most} players at most.","refusal.no_such_rules":"There are no rules {rules}; this server has {known}.","refusal.no_such_board":"There is no board {board}; this server has {known}.","refusal.newer_table":"A newer Ice Flow wrote table {table}. It is safe: update the server to open it.","refusal.bear_bars_the_way":"A bear on {at} bars the way. Each bear takes a fish to get past, so this takes {need} fish, and you have {have}.","refusal.seat_asked_for":"{name} has asked for that seat already.","refusal.seat_denied":"The players would rather keep their bot. You can still watch.","refusal.nobody_asks":"Nobody is asking for that seat.","refusal.name_taken":"{name} is already a player here.","refusal.no_such_player":"There is no such player on this server.","refusal.not_a_player":"This device is not a player's. Give a name first.","refusal.not_host":"Only the server's host can do that.","refusal.banned":"The host has barred {name} from this server.","refusal.bad_pin":"A PIN has {least} to {most} digits.","refusal.no_pin":"{name} has set no PIN. Ask the host to let you in.","refusal.wrong_pin":"That is not {name}'s PIN.","refusal.too_many_pins":"Too many wrong PINs. Wait {minutes} minutes, or ask the host to let you in.","refusal.lapsed":"That has been used already, or has lapsed. Ask for a new one.","refusal.too_many_players":"This server has its {limit} players. You can still play without a name.","refusal.too_many_copies":"This server has no room for more opened records. Its host can delete some.","refusal.players_seat":"That seat is {name}'s, and follows them to any device.","refusal.bad_setting":"That cannot be set: {problem}."};var Cr={title:"浮冰 Ice Flow","title.table":"浮冰 · {code}","title.ours":"輪到你了 · 浮冰","link.connecting":"連線中…","link.reconnecting":"重新連線中…","link.old_host":"這個主機連結已經失效。伺服器啟動時會印出目前的連結。","name.label":"你的名字","name.other":"共用這個螢幕的玩家","name.default":"探險員","lobby.tagline":"踏過漂流的浮冰，搶先帶領三名探險員從阿拉斯加抵達西伯利亞。","lobby.tables":"{server} 上的遊戲桌","lobby.none":"目前沒有等待玩家的遊戲桌。開一桌，再分享連結吧。","lobby.open":"等待玩家","lobby.playing":"進行中","lobby.finished":"已結束","lobby.more":"顯示更多","lobby.empty":"還有 {count} 個空位","lobby.empty.one":"還有 1 個空位","lobby.join":"加入","lobby.watch":"觀戰","lobby.return":"返回","lobby.see":"回顧","lobby.credit":"桌遊《Ice Flow》（Ludorum Games，2008）的非官方版本，使用自製的遊戲板與美術。","lobby.mine":"我的遊戲","lobby.tutorial":"教學","lobby.rules":"規則","lobby.tv":"大螢幕","lobby.invite":"其他人可掃描 QR 碼，或前往","lobby.import":"開啟棋譜檔案","lobby.importing":"正在開啟棋譜…","lobby.history":"對局紀錄","lobby.ratings":"排行榜","lobby.host":"主機管理","lobby.past":"更多","lobby.you":"你是","new.bot":"和電腦對戰","new.heading":"開一桌遊戲","new.seats":"玩家人數","new.floes":"可以移動的浮冰","new.floes.free":"自己的或無人的","new.floes.own":"只有自己的","new.create":"建立遊戲桌","new.level":"電腦的強度","new.quick_start":"初始設置","new.quick_start.true":"快速開始","new.quick_start.false":"由玩家放置","new.starter":"起始玩家","new.starter.random":"隨機","new.starter.chosen":"指定","new.starter.vote":"學北極熊投票","new.clock":"計時：每人幾分鐘，每回合加 10 秒","new.clock.none":"不計時","new.fair_start":"起始玩家的優勢","new.fair_start.false":"依照規則","new.fair_start.true":"公平開局","new.hints":"提示","new.hints.false":"不允許","new.hints.true":"允許","new.board":"遊戲板","new.rules":"經過北極熊","new.rules.2":"要丟一條魚","new.rules.1":"免費（規則 1）","new.rated":"計入積分（沒有提示）","seating.heading":"遊戲桌 {code}","seating.floes.free":"你可以移動自己的浮冰和無人的浮冰。","seating.floes.own":"你只能移動載有自己探險員的浮冰。","seating.quick.false":"初始配件由玩家放置。","seating.quick.true":"初始配件會自動放好。","seating.empty":"空位","seating.sit":"入座","seating.share":"加入","seating.bot":"加入{level}電腦","seating.leave":"離座","seating.start":"開始遊戲","seating.fill":"等待玩家加入","seating.waiting":"等待桌主開始遊戲","seating.invite":"把這個連結傳給玩家和觀眾","seating.random":"起始玩家由抽籤決定。","seating.clock":"每人 {minutes} 分鐘，每回合加 {increment} 秒。","seating.empty.bot":"空位，或加入電腦：","seating.fair_start":"公平開局：起始玩家的優勢會被抵銷。","seating.hints":"允許使用提示。","seating.board":"遊戲板：{board}。","seating.rules.1":"依照規則 1，經過北極熊不用丟魚。","seating.rules.2":"經過北極熊要丟一條魚。","seating.vote":"由玩家投票決定起始玩家：學北極熊最像的人先走。","seating.before":"之前由 {name} 進行","seating.outset":"這一桌要接著玩的局面","seating.sit_as":"以 {name} 的身分入座","table.lobby":"回到大廳","table.record":"儲存棋譜","table.moves":"步驟","table.spectators":"{count} 人觀戰","table.moves.label":"步驟，由新到舊","board.label":"遊戲板","board.west":"西伯利亞","board.east":"阿拉斯加","board.magnify":"放大","board.shrink":"顯示整個遊戲板","board.name.diomede":"代奧米德","board.name.bering":"白令","board.size":"{columns}×{rows}","prompt.ours":"輪到你了。","prompt.theirs.station":"{name} 正在放置探險員。","prompt.theirs.place":"{name} 正在放置浮冰。","prompt.theirs.turn":"輪到 {name}。","prompt.theirs.bear":"{name} 必須應付 {at} 的北極熊。","prompt.theirs.airlift":"{name} 正從 {at} 被空運回去。","prompt.watching":"你正在觀戰。","prompt.won":"{name} 獲勝！","prompt.drawn":"本局和局。","prompt.ours.named":"{name}，輪到你了。","prompt.bear":"{at} 有北極熊！","prompt.bear.named":"{name}，{at} 有北極熊！","result.camps":"三名探險員都抵達西伯利亞了。","result.no_moves":"已經 20 輪沒有探險員移動。","result.bots_alone":"電腦已經玩了 100 輪。","result.too_long":"步數已達棋譜的上限。","result.last_seat":"其他玩家都已退出。","result.agreed":"玩家一致同意。","result.forced_camp":"已退出的座位被迫進入第三個營地。","result.closed":"遊戲桌已關閉。","result.unfinished":"棋譜到此為止。","advice.station":"在阿拉斯加選一個有標記的駐地，放置探險員。","advice.place":"為這塊浮冰選一個有標記的格子。","advice.turn_floe":"轉好方向再放下。跨過每道紅色裂縫需要一條繩索。","advice.both":"選一塊浮冰或一名探險員，或探索新的浮冰。","advice.floe_left":"選一塊浮冰來移動，或探索新的浮冰。","advice.take_first":"想撿東西就趁現在，再選一塊浮冰或探索新的浮冰。","advice.explorer_left":"選一名探險員來移動，或結束回合。","advice.last":"使用剩下的探險員行動，或結束回合。","advice.explorer":"從 {at} 可以到達有標記的地方。選一處來查看路線。","advice.selected":"選擇要在 {at} 做什麼。","advice.confirm":"確認，或改選別的地方。","advice.bear":"沿著箭頭驅趕牠，或逃到綠框的地方。","advice.bear.flee":"你無法驅趕牠。請逃到有綠框的地方。","advice.bear.divert":"你無法逃生。請沿著箭頭驅趕牠。","advice.bear.either":"你可以把北極熊趕到那裡，也可以自己逃到那裡。","advice.airlift":"無路可逃。選一個駐地，讓探險員被空運回去。","advice.end":"結束回合，或悔一步。","advice.prices":"到那裡不只一條路，請選擇要付的代價。","action.in_hand":"抽到：{floe}。浮冰卡：{items}。","action.turn.cw":"順時針轉動浮冰","action.turn.ccw":"逆時針轉動浮冰","action.place":"放在 {to}","action.drift":"漂到 {to}","action.drift.off":"漂出遊戲板","action.recycle.off":"回收並探索","action.rotate.cw":"向右旋轉","action.rotate.ccw":"向左旋轉","action.draw":"探索新的浮冰","action.move":"移動到 {to}","action.flee":"逃到 {to}","action.airlift":"空運到 {to}","action.take":"在 {at} 撿東西","action.fish":"釣魚","action.divert":"把熊趕到 {to}","action.divert.off":"把熊趕走","action.end":"結束回合","action.end.early":"不執行探險員行動就結束嗎？","action.cancel":"取消","action.station":"放在 {to}","action.undo":"悔一步","players.you":"你","players.bot":"電腦","players.away":"離線","players.home":"{count} 名已抵達營地","players.rucksack":"背包","players.lent":"電腦代打","players.resigned":"已認輸","players.time":"已超時","players.wins":"本系列勝場：{count}","item.rope":"繩索","item.fish":"魚","stock.floe":"袋中浮冰","stock.card":"卡牌","stock.card.one":"卡牌","stock.rope":"繩索","stock.rope.one":"繩索","stock.fish":"魚","stock.bear":"北極熊","stock.bear.one":"北極熊","step.station":"把探險員放在 {to}","step.place":"把浮冰放在 {to}","step.drift":"把 {at} 的浮冰移到 {to}","step.move":"從 {at} 移動到 {to}","step.fish":"釣了魚","step.divert":"把北極熊從 {at} 趕到 {to}","step.drift.off":"把 {at} 的浮冰移出遊戲板","step.rotate.cw":"向右旋轉 {at} 的浮冰","step.rotate.ccw":"向左旋轉 {at} 的浮冰","step.recycle.off":"回收 {at} 的浮冰","step.flee":"從 {at} 逃到 {to}","step.airlift":"從 {at} 被空運回 {to}","step.take.rope":"在 {at} 撿起繩索","step.take.fish":"在 {at} 撿起魚","step.divert.off":"把 {at} 的北極熊趕走","step.paying":"{step}，花費 {cost}","common.close":"關閉","common.no":"不要","common.yes":"確定","common.copy":"複製","common.copied":"已複製","common.qr":"連結的 QR 碼","common.menu":"選單","common.save":"儲存","list.separator":"、","list.clause":"；","settings.title":"設定","settings.language":"語言","settings.translation":"中文翻譯由語言模型撰寫。","settings.theme":"外觀","settings.theme.auto":"跟隨裝置","settings.theme.light":"淺色","settings.theme.dark":"深色","settings.sound":"輪到你時的提示音","settings.sound.on":"開啟","settings.sound.off":"靜音","level.easy":"簡單","level.normal":"普通","level.hard":"困難","bot.Walrus":"海象","bot.Narwhal":"獨角鯨","bot.Puffin":"海鸚","bot.Beluga":"白鯨","vote.call":"請大家學北極熊！{total} 人中已有 {count} 人投票，最後一票投下就開始遊戲。","vote.ballot":"{name} 心中最像的北極熊","vote.close":"以目前的票數開始","vote.tally":"學北極熊的得票：{votes}。","vote.none":"沒有人投票，起始玩家由抽籤決定。","menu.draw":"提議和局","menu.draw.sure":"要提議和局嗎？","menu.resign":"認輸","menu.resign.sure":"要放棄這局嗎？","menu.pause":"暫停計時","menu.resume":"繼續計時","menu.mute":"禁言","menu.unmute":"解除禁言","menu.mute_spectators":"禁止觀眾發言","menu.unmute_spectators":"允許觀眾發言","menu.close":"關閉遊戲桌","menu.close.sure":"要替所有人結束遊戲嗎？","menu.remove":"移除","menu.remove.sure":"要把這位玩家移出遊戲桌嗎？","menu.hand_over":"換新裝置","menu.hand_over.sure":"原本的裝置會失去座位。要繼續嗎？","menu.move_seat":"在別的裝置上玩","menu.seat_link":"私人連結：開啟的人就能操作這個座位","menu.lend":"請電腦代打","menu.take_seat":"接手座位","menu.share":"分享","menu.watch_link":"僅供觀戰的連結","menu.rename":"改名","menu.ask_seat":"請求接手座位","offer.draw":"{names} 提議和局。","offer.accept":"接受","offer.accept.sure":"同意和局嗎？","offer.decline":"拒絕","offer.withdraw":"撤回","offer.paused":"計時已暫停。","offer.away":"{name} 不在線上。","offer.bot_seat":"{name}是電腦。","offer.awaited":"{name} 還沒來到這一桌，計時尚未開始。","offer.asked":"{name} 想接手電腦 {bot} 的座位。","offer.admit":"同意","offer.admit.sure":"把座位讓給對方嗎？","ending.rematch":"再來一局","ending.next":"前往下一局","ending.lobby":"大廳","ending.places":"名次","chat.title":"聊天","chat.none":"還沒有人發言。","chat.say":"說點什麼","chat.send":"送出","chat.mute":"將 {name} 禁言","chat.unread":"未讀的聊天訊息：{count}","rewind.back":"上一步","rewind.next":"下一步","rewind.play":"重播剛才的步驟","rewind.pause":"暫停重播","rewind.slider":"遊戲的第幾步","rewind.showing":"第 {count} 步，共 {total} 步。","rewind.live":"回到現況","rewind.end":"跳到結局","rewind.ours":"輪到你了！你正在回顧。","tv.title":"大螢幕模式","tv.join":"掃描加入，或前往","tv.idle":"下一局遊戲會顯示在這裡。","island.Big Diomede":"大代奧米德島","island.Little Diomede":"小代奧米德島","island.Diomede":"代奧米德島","hex.sea":"海面","hex.camp":"營地","hex.station":"駐地","hex.cliff":"峭壁","hex.island":"島嶼","hex.smooth":"沒有裂縫的浮冰","hex.jagged":"浮冰，裂縫在{sides}","hex.explorer":"{name} 的探險員","hex.current":"洋流向{side} {count} 格","hex.source":"源頭","hex.free":"免費","way.station":"把探險員放在這裡","way.place":"把浮冰放在這裡","way.drift":"把浮冰移到這裡","way.move":"移動到這裡，花費：{cost}","way.flee":"逃到這裡，花費：{cost}","way.divert":"把北極熊趕到這裡","way.airlift":"空運到這裡","side.N":"北","side.NE":"東北","side.SE":"東南","side.S":"南","side.SW":"西南","side.NW":"西北","count.rope":"{count} 條繩索","count.rope.one":"1 條繩索","count.fish":"{count} 條魚","count.bear":"{count} 隻北極熊","count.bear.one":"1 隻北極熊","owed.floe.false":"浮冰行動：必須執行","owed.floe.true":"浮冰行動","owed.explorer.false":"探險員行動：可選","owed.explorer.true":"探險員行動","warning.airlift":"小心：這一步之後躲不開北極熊，探險員會被空運回阿拉斯加。","warning.exposed":"小心：若北極熊被趕到 {places}，你將無路可逃，只能被空運回阿拉斯加。","warning.toll":"花費包含丟給 {places} 北極熊的 {count} 條魚。","warning.toll.one":"花費包含丟給 {places} 北極熊的一條魚。","help.title":"幫助卡","help.goal":"目標。","help.goal.text":"讓三名探險員分別進入西伯利亞三個不同的營地。","help.floe":"浮冰行動，每回合必做一次。","help.floe.text":"順著洋流移動浮冰、旋轉浮冰，或探索新的浮冰。","help.explorer":"探險員行動，可做一次。","help.explorer.text":"在付得起的範圍內移動並在終點撿東西；或只撿東西；或釣魚：一條繩索換兩條魚。","help.rope":"繩索。","help.rope.text":"每跨過一道裂縫要用一條。","help.fish":"魚。","help.fish.text":"游過一格海面要用一條。背包最多裝三樣東西。","help.bear":"北極熊。","help.bear.text":"用一條魚驅趕牠，或逃生。兩者都做不到，就會被空運回阿拉斯加。","help.keys":"按鍵：方向鍵在遊戲板上移動，N 與 P 在有標記的格子間跳躍，Enter 選取，Esc 取消。A 跳到按鈕，B 回到遊戲板。R 轉動抽到的浮冰，U 悔一步，E 結束回合。","help.toll":"丟魚引開熊。","help.toll.text":"要經過北極熊，或從牠所在的地方離開，得丟一條魚給牠。北極熊會留在原地。","help.toll.none":"這一桌採用規則 1，經過北極熊不用丟魚。","tutorial.title":"教學","tutorial.rival":"對手","tutorial.next":"下一課","tutorial.play":"來玩一局","tutorial.later":"規則允許這麼做，不過這一課要練習別的。","tutorial.back":"上一課","tutorial.skip":"跳過這一課","lesson.drift":"移動浮冰。","lesson.drift.1":"你的橙色探險員從右邊的阿拉斯加出發，要靠浮冰前往西邊。先選 I7 的浮冰，再選它的虛影：箭頭的數量就是漂流的格數。","lesson.drift.2":"浮冰漂到你的駐地旁了。先選 J4 的探險員，再選那塊浮冰，然後確認。","lesson.drift.3":"這就是完整的一回合：一次浮冰行動加一次探險員行動，順序不拘。請結束回合。","lesson.drift.done":"你踏上浮冰了。浮冰會載著上面的探險員一起漂流。","lesson.rope":"繩索。","lesson.rope.1":"每跨過一道紅色裂縫要用一條繩索。你和 G4 之間有兩道，但你只有一條繩索。選 G4 的浮冰並旋轉它。","lesson.rope.2":"現在一條繩索就夠了。先選 I5 的探險員，再選 G4，然後確認。","lesson.rope.3":"用掉的繩索會留在原地，誰都能撿。停下的地方可以撿一樣東西：撿起這條繩索。","lesson.rope.done":"三名探險員共用一個背包，最多裝三樣東西。","lesson.swim":"游泳。","lesson.swim.1":"一條魚可以游過一格海面。先選 G4 的探險員，再選 E5 的島，然後確認。","lesson.swim.2":"島嶼不會漂流。撿起這裡的魚。","lesson.swim.3":"你還欠一次浮冰行動。這次請探索新的浮冰。","lesson.swim.4":"浮冰卡決定上面有什麼。選一個有標記的源頭，轉好方向再放下。","lesson.swim.done":"新的浮冰從源頭出發，再由洋流帶過來。","lesson.bear":"北極熊。","lesson.bear.1":"只要帶著魚，也能停在有北極熊的地方。把 E5 的探險員移動到 D4。","lesson.bear.2":"把魚丟出去，北極熊就會直線游過去。選一個方向吧。你的對手就在南邊…","lesson.bear.done":"被北極熊找上的人必須驅趕或逃生，否則會被空運回阿拉斯加。記得留一條魚！","lesson.camp":"營地。","lesson.camp.1":"你已有兩名探險員抵達西伯利亞。A3 營地已經有你的人，不能再進第二名。請移動 B2 的浮冰。","lesson.camp.2":"現在把 B4 的探險員移動到 A4 營地。","lesson.camp.done":"三名探險員進入三個營地：你贏了！現在你可以正式上場了。","lesson.toll":"丟魚引開熊。","lesson.toll.1":"你和 C4 之間有一隻北極熊，要丟一條魚才能通過。先選 E5 的探險員，再選 C4，然後確認。","lesson.toll.done":"魚用掉了，北極熊還在原地，下一個經過的人也得付。沒有魚，北極熊就會擋住去路。","rules.title":"遊戲規則","rules.ours":"自訂","rules.about":"本版本依據原版桌遊的規則摘要製作，遊戲板、浮冰與卡牌皆為自製，這裡的數量以內建的遊戲板為準。摘要沒有說明的地方由我們決定，並在句末加上這個標記。†","rules.goal":"遊戲目標","rules.goal.text":`二到四位玩家各帶領三名探險員，從阿拉斯加的駐地前往西伯利亞的營地。最先讓三名探險員都進入營地的人立刻獲勝。
同一個營地不能有兩名同色的探險員。進入營地的探險員會一直留在那裡。† 其他地方最多只能停兩名探險員。`,"rules.goal.figure":"踏進營地的最後一步。","rules.setup":"初始設置","rules.setup.text":`模仿北極熊最像的人是起始玩家。玩家依遊戲順序的相反方向，輪流把探險員放上駐地，再輪流抽出並放置十五塊浮冰（白令遊戲板是十二塊）；浮冰不能放在源頭，也不能彼此相鄰。若沒有這樣的格子，則可以相鄰。†
每位玩家的探險員共用一個背包，一開始有一條繩索和一條魚。背包最多裝三樣東西。† 全部共有 15 條繩索、15 條魚和 5 隻北極熊。† 所有資訊都是公開的。`,"rules.turn":"一個回合","rules.turn.text":"你必須執行一次浮冰行動，並可以執行一次探險員行動。兩者順序不拘。† 如果沒有任何可行的浮冰行動，可以直接結束回合。†","rules.floes":"浮冰行動","rules.floes.text":`你可以移動或旋轉載有自己探險員的浮冰。除非遊戲桌另有設定，也可以移動或旋轉沒有探險員的浮冰。†
移動浮冰：所在格子有幾個箭頭，浮冰就載著上面的一切漂幾格。遇到分岔時由你選擇方向。碰到浮冰、島嶼或海岸會提早停下。† 到了遊戲板邊緣，無人的浮冰回到袋子，有探險員的則停下。
旋轉浮冰：向任一方向轉動一個邊。
探索新的浮冰：從袋子抽一塊浮冰，再抽一張卡決定上面的東西，以任意方向放在空的源頭。抽到代奧米德島卡時，把東西放在島上，再抽一張。† 16 張卡用完後重新成為牌庫。† 如果袋子空了，先回收一塊沒有探險員、且會漂出遊戲板的浮冰。`,"rules.floes.figure":"兩個箭頭：這塊浮冰向北漂兩格。","rules.explorers":"探險員行動","rules.explorers.text":`移動：一名探險員在背包付得起的範圍內前進，途中不能撿東西。每跨過一道裂縫要用一條繩索，繩索會留在那一段的起點。移動可以經過客滿的地方，但不能重複進入同一格，也不能沿著海岸行走。†
撿東西：在停下的地方撿一條繩索或一條魚。若先執行浮冰行動，就等於放棄撿東西。† 不移動時，任何一名探險員都可以撿起腳下的東西。† 島嶼和駐地上也會有東西。†
釣魚：交回一條繩索，拿兩條魚。`,"rules.explorers.figure":"一道裂縫，花一條繩索。繩索會留在原地。","rules.swimming":"游泳","rules.swimming.text":"花一條魚，探險員可以游過一格海面，並從任何一邊上岸。裂縫仍然需要繩索，而上岸用的繩索會漂走。一次游泳不能跨過兩格海面，但一次移動可以游好幾次。†","rules.swimming.figure":"游向代奧米德島。","rules.bears":"北極熊","rules.bears.text":`必須為每隻北極熊準備一條魚，才能停在有北極熊的地方。† 北極熊和探險員相遇時要優先處理，即使是在別人的回合。
驅趕：付一條魚，北極熊會沿直線前往第一塊浮冰或島嶼，或離開遊戲板。不能把牠趕向海岸、已有兩隻北極熊的浮冰，或牠剛被趕離的地方。也不能趕向已有兩隻的島嶼。† 如果牠落在探險員身邊，就換那位玩家應付。
逃生：照一般的花費（包含丟魚）移動離開。逃生不能停在有北極熊的地方，不能撿東西，也不算探險員行動。†
空運：兩者都做不到時，探險員會被空運回駐地。†`,"rules.bears.figure":"一條魚可以把這隻北極熊引到哪裡。","rules.table":"線上遊戲桌","rules.table.text":"你可以收回本回合自己的步驟，但不能越過抽牌或對手的決定。† 認輸或超時的座位由電腦接手，且無法獲勝。† 全員同意，或連續 20 輪沒有探險員移動時，遊戲和局。†","rules.islands":"代奧米德群島","rules.islands.text":`遊戲板中央的島代表兩座真實存在的島。大代奧米德島屬於俄羅斯，小代奧米德島屬於美國，相隔不到四公里。國際換日線正好從中間通過，所以它們又叫做「明日島」和「昨日島」。
1728 年 8 月，維圖斯·白令在聖代奧米德的紀念日望見這兩座島。至今小代奧米德島上仍有因紐皮特人的村落。嚴冬時，海冰會把兩座島連在一起。`,"rules.islands.figure":"這裡用一座島代表兩座。","rules.toll":"丟魚引開熊","rules.toll.text":`要從有北極熊的地方繼續前進，每隻北極熊都要丟一條魚。魚回到供應區，北極熊留在原地。沒有魚，北極熊就會擋住去路。
所以停在北極熊那裡再逃生，和直接經過付的一樣多。只有當北極熊被趕到你身邊時，逃生的第一段不用丟魚。†
遊戲桌也可以改用規則 1，那就不必丟魚。`,"rules.toll.figure":"丟一條魚，通過北極熊。","door.password":"密碼","door.enter":"進入","door.checking":"正在確認…","door.changed":"密碼已經更改，請向主機詢問新的密碼。","door.unreachable":"伺服器沒有回應，正在重試…","terminal.looking":"正在尋找這個網路上的伺服器…","terminal.which_server":"要連到哪個伺服器？請輸入編號。","terminal.none_found":"沒有伺服器回應。有些網路會阻擋搜尋：請直接輸入主人畫面上的位址，例如 `iceflow play 192.168.1.5`。","terminal.no_game":"這個伺服器上沒有進行中的遊戲。請開一桌，或用 --table 指定。","terminal.full":"座位已滿，由桌主開始遊戲。","terminal.start":"開始，{name} 先手","terminal.vote":"最像北極熊：{name}","terminal.accept_draw":"接受和局","terminal.links":"連結：分享用與座位用","terminal.which_seat":"請指明對象：玩家的名字，或從 1 起算的座位編號。","terminal.stock":"袋子 {bag}，卡牌 {cards}","terminal.type":"輸入步驟或指令，按 Tab 補完。","terminal.route.move":"移動 {route}","terminal.route.flee":"逃生 {route}","terminal.route.via":"{step}（途經 {places}）","terminal.outlook":"漂移後可前往：","terminal.outlook.none":"漂移後不會多出新的去處。","terminal.turn":"第{turn}回合","terminal.advice.station":"為探險員選一個綠色的駐地。","terminal.advice.place":"為浮冰選一個綠色的格子。按 R 轉動。","terminal.advice.bear":"把牠趕到紫色格子，或逃到綠色格子。","terminal.advice.bear.flee":"你無法驅趕牠。請逃到綠色的格子。","terminal.advice.bear.divert":"你無法逃生。請驅趕牠。","terminal.advice.airlift":"無路可逃：選一個要空運回去的駐地。","terminal.legend.explorers":"探險員","terminal.legend.jagged":"裂縫","terminal.legend.current":"洋流","terminal.legend.undertow":"浮冰下的洋流","terminal.legend.route":"上一條路線","terminal.keys.lobby":"↑↓ 選擇  Enter 進入  Tab 名字  q 離開","terminal.keys.table":"←↑↓→ Tab 指向  Enter 選取  1-9 行動  : 輸入  t 聊天  m 選單  ? 幫助  q 大廳","terminal.keys.replay":"[ 上一步  ] 下一步  a 播放  l 跳到結局  h 問困難電腦  ? 幫助  q 離開","terminal.keys.past":"[ 與 ] 前後移動，A 播放，H 問困難電腦，L 回到最新。","terminal.keys":"按鍵：用方向鍵或滑鼠指向格子，Tab 在有標記的格子間跳躍，Enter 選取，Esc 取消。R 轉動抽到的浮冰，D 探索，U 悔一步，E 結束回合。[ 與 ] 回顧遊戲，L 回到現況。Ctrl+Q 離開並保留座位。","terminal.steps":"步驟：station J2、drift D4 S、rotate D4 cw、draw、place D1 2、recycle D8 S、move J2 I2 H2、take H2 rope、fish、divert NE、end。","terminal.commands":"指令：say 文字、undo（悔一步）、hint（提示）、resign（認輸）、offer（提議和局）、decline（拒絕）、rematch（再來一局）、link（連結）、pin 數字、sit 名字、name 名字、admit 電腦、deny 電腦、leave、vote 對象、lend 對象。桌主專用：bot 等級、start 對象、pause、resume、mute 對象、unmute 對象、remove 對象、handover 對象、close。","terminal.pin":"{name} 的 PIN 碼（直接按 Enter 請主機確認；輸入句點則以訪客身分遊玩）","terminal.guest":"{name} 是這裡其他裝置的玩家，所以你以訪客身分遊玩。如果就是你，請加上 --pin。","plain.lobby":"請輸入編號或遊戲桌代碼；「new 3」開三人桌，「new 3 easy」由電腦補滿；或輸入 quit 離開。","plain.ask":"請輸入編號、步驟，或 help。","plain.confirm":"請輸入 yes 或 no。","plain.no_such_number":"沒有這個編號的選項。輸入 choices 可以再列一次。","plain.help":"查詢：board（局面）、look D4、choices（選項）、menu（選單）、rules（規則）。離開：lobby（大廳），或 quit（保留座位）。","plain.explorers":"探險員在 {places}","plain.carries":"背包有 {items}","plain.clock":"剩下 {minutes} 分 {seconds} 秒","plain.none":"無","plain.stock":"袋子有 {bag} 塊浮冰，牌庫有 {cards} 張卡，供應區有 {items}。","plain.turning":"若要轉動，請輸入步驟，並把最後的數字換成下列之一：","plain.costs":"花費 {items}","plain.gains":"獲得 {items}","plain.says":"{name} 說：{text}","plain.boards":"要選遊戲板，請在最後加上「on」和其中一個名稱：{boards}。","study.title":"分析","study.chances":"獲勝機率","study.chart":"每位玩家各回合的獲勝機率","study.turning_points":"轉折點","study.swing":"第 {turn} 回合：{name} 從 {before} 變成 {after}","study.swing.other":"第 {turn} 回合（{player}）：{name} 從 {before} 變成 {after}","study.ask":"問問困難電腦","study.hint":"提示","study.thinking":"困難電腦思考中…","study.advice":"困難等級的電腦會這樣走：{steps}。","study.branch":"從這裡接著玩","study.branch.as":"要接替誰？","study.turn":"回合","study.after":"第 {turn} 回合之後","coach.why":"這樣走可以{merits}。","coach.and":"，還能","coach.no_merit":"這樣走沒有立即的好處，但電腦找不到更好的走法。","coach.retry":"重下你最差的回合","coach.worst":"第 {turn} 回合，你的獲勝機率從 {before}% 掉到 {after}%。","coach.next":"接著挑戰{level}電腦","merit.wins":"贏得這一局","merit.home":"讓一名探險員進入 {to} 的營地","merit.opens":"打通前往 {to} 的路，花費 {items}","merit.opens.free":"打通前往 {to} 的免費路線","merit.stops_win":"讓 {name} 下回合無法獲勝","merit.bars":"讓 {name} 下回合進不了營地","merit.bear":"把北極熊趕向 {to} 的 {name}","merit.prepares":"在下回合花費 {items}抵達 {to} 的營地","merit.prepares.free":"在下回合抵達 {to} 的營地","merit.nearer":"讓前往西伯利亞的路更好走","merit.hinders":"讓 {name} 的路更難走","merit.stocks":"把 {items}放進背包","merit.new_ice":"帶來新的浮冰","notice.asking":"已詢問玩家是否讓你接手座位。","notice.removed":"你已被請離座位。","notice.moved":"你的座位已經移到另一台裝置。","notice.denied":"玩家希望保留電腦。","news.joined":"{name} 入座了。","news.left":"{name} 離開了座位。","news.removed":"{name} 被請離座位。","news.moved":"{name} 的座位移到另一台裝置了。","news.renamed":"有玩家改名為 {name}。","news.asked":"{name} 想接手電腦的座位。","news.denied":"{name} 沒有得到座位。","news.starts":"{name} 先走。","news.undid":"{name} 收回了一步。","news.resigned":"{name} 認輸了。","news.time":"{name} 超時了。","news.draw_offered":"{name} 提議和局。","news.draw_declined":"{name} 拒絕了和局。","news.draw_withdrawn":"{name} 撤回了和局的提議。","news.draw_lapsed":"{name} 的和局提議已失效。","news.lent":"電腦暫時代替 {name}。","news.arrived":"{name} 來了。","news.paused":"計時已暫停。","news.resumed":"計時繼續。","news.rematch":"{name} 邀請再來一局。","advise.station":"把探險員放在 {to}","advise.place":"把它放在 {to}，轉成「{floe}」","advise.drift":"把 {at} 的浮冰移到 {to}","advise.drift.off":"讓 {at} 的浮冰漂出遊戲板","advise.rotate.cw":"把 {at} 向右旋轉","advise.rotate.ccw":"把 {at} 向左旋轉","advise.recycle.off":"回收 {at} 的浮冰","advise.draw":"探索新的浮冰","advise.move":"從 {at} 移動到 {to}","advise.flee":"從 {at} 逃到 {to}","advise.airlift":"從 {at} 空運回 {to}","advise.take.rope":"在 {at} 撿一條繩索","advise.take.fish":"在 {at} 撿一條魚","advise.fish":"釣魚","advise.divert":"把北極熊趕到 {to}","advise.divert.off":"把北極熊趕走","advise.end":"結束回合","record.empty":"檔案是空的。","record.not_json":"從第 {line} 行第 {column} 欄起不是有效的 JSON。","record.not_text":"它不是 UTF-8 或 UTF-16 文字，請另存為 UTF-8。","record.foreign":"這不是此版本 Ice Flow 認得的棋譜（{problem}）。","record.too_large":"檔案太大了（{problem}）。","record.newer":"它使用的規則或遊戲板可能需要較新的 Ice Flow（{problem}）。","record.value":"其中有欄位的值不正確（{problem}）。","record.board":"它的遊戲板有誤（{problem}）。","record.position":"它的起始局面不合規則（{problem}）。","record.step":"第 {number} 步 {step} 不合規則。{rule}","record.cut_short":"它的 {count} 個步驟和所記載的結果不符。刪除其中的「result」就能開啟。","record.other_winner":"依照步驟是 {name} 獲勝，但它記載了不同的結果。","place.1":"第 1 名","place.2":"第 2 名","place.3":"第 3 名","place.4":"第 4 名","rated.all":"這一局計入積分。","rated.except":"這一局計入積分，但 {names} 除外。","unrated.import":"開啟的棋譜不計入積分。","unrated.branch":"接續其他對局不計入積分。","unrated.hints":"有提示的對局不計入積分。","unrated.closed":"被關閉的對局不計入積分。","unrated.shared":"共用螢幕的對局不計入積分。","unrated.guests":"這一局不計入積分：需要一位有名字的玩家，加上另一位玩家或電腦。","unrated.stand_in":"某位玩家的回合大多由電腦代打，所以這一局不計入積分。","club.bot":"電腦：{level}","club.provisional":"暫定","club.no_games":"沒有對局。","club.rated":"計分","club.rank":"名次","club.player":"玩家","club.rating":"積分","club.games":"對局","club.how":"每個人從 1500 分開始，依照計分對局的名次增減。「?」表示還不滿十局的暫定積分。各等級的電腦依照和這裡玩家的對局計分，當作比較的基準。","club.unranked":"尚無積分","club.opponent":"對手","club.month":"月份","club.board":"遊戲板","club.anybody":"任何人","club.any":"全部","club.everything":"也顯示只有電腦的對局和開啟的棋譜","club.found":"顯示 {count} 局","club.rated_games":"來自 {count} 局計分對局","club.rated_games.one":"來自 1 局計分對局","club.no_rating":"還沒有計分對局。","club.chart":"積分從 {from} 的 {first} 變成 {to} 的 {last}，最高是 {best}。","club.ahead":"領先","club.behind":"落後","club.tied":"同名次","club.kind.people":"有玩家","club.kind.bots":"只有電腦","club.kind.import":"開啟的棋譜","club.kind.abandoned":"已棄置","account.title":"這是你","account.pin":"PIN 碼","account.new_pin":"新的 PIN 碼","account.why_pin":"設定 4 到 12 位數的 PIN 碼後，即使伺服器位址改變或換了裝置，也能用名字回來。","account.has_pin":"你已經設定了 PIN 碼。","account.pin_saved":"PIN 碼已儲存。","account.switch":"改用這位玩家","account.drop_pin":"移除 PIN 碼","account.drop_pin.sure":"要移除嗎？","account.sign_out":"登出這台裝置","account.sign_out.sure":"之後要用 PIN 碼、其他裝置或請主機才能回來。要登出嗎？","account.erase":"刪除我的資料","account.erase.sure":"你的名字、積分、聊天和座位會永久刪除，其他人的對局會保留。要刪除嗎？","account.others":"這台裝置上還有：","account.add_device":"新增裝置","account.device_link":"私人連結：開啟的人就會成為你。十分鐘內有效，只能用一次","return.title":"你是 {name} 嗎？","return.taken":"這裡已經有一位玩家叫 {name}。如果就是你，請輸入 PIN 碼，或請主機確認。","return.ask_host":"請主機確認","return.other":"不是，換個名字","return.waiting":"請主機在管理頁面讓你進來。你的號碼是","return.denied":"主機沒有讓你進來。","return.before":"以前在這裡玩過？","return.seat":"這裡有你的座位嗎？","return.pick":"選擇你的名字","return.nobody":"這裡沒有這個名字的玩家。","host.link":"請開啟伺服器啟動時印出的私人連結。","host.visitors":"連線中","host.tables":"遊戲桌","host.players":"玩家","host.server":"伺服器","host.claim":"{address} 的某人表示自己是 {name}，對方的畫面顯示 {code}。","host.let_in":"讓對方進來","host.let_in.sure":"{name} 的畫面顯示的是 {code} 嗎？","host.who":"玩家","host.address":"位址","host.where":"位置","host.guest":"訪客","host.no_table":"不在桌上","host.show":"顯示","host.tick_all":"全選","host.tick_none":"取消全選","host.delete":"刪除 {count} 桌","host.delete.sure":"要永久刪除 {count} 桌嗎？積分會重新計算。","host.delete.sure.one":"要永久刪除這一桌嗎？積分會重新計算。","host.find":"在 {count} 位玩家中尋找","host.banned":"已停權","host.manage":"管理","host.manage.named":"管理 {name}","host.name":"名字","host.same_as":"和這位是同一個人","host.nobody":"沒有","host.merge":"合併","host.merge.sure":"{name} 的對局和裝置會永久歸到 {heir} 名下。要合併嗎？","host.ban":"停權","host.ban.sure":"{name} 之後只能觀戰。要停權嗎？","host.unban":"解除停權","host.erase":"刪除","host.erase.sure":"{name} 的名字、積分、聊天和座位會永久刪除，其他人的對局會保留。要刪除嗎？","host.server_name":"伺服器名稱","host.password":"設定密碼，擋住陌生人","host.new_password":"新的密碼","host.unlock":"移除密碼","host.unlock.sure":"要讓任何人都能進來嗎？","host.saved":"已儲存。","host.usual":"遊戲桌的預設值","host.storage":"儲存空間","host.disk":"共 {tables} 桌，佔用 {used} MB。磁碟還有 {free} GB。","host.copied_steps":"開啟的棋譜和接續對局的步數：{used} / {cap}。達到上限後不再接受。","host.abandoned":"棄置的遊戲桌：{used} / {cap}。超過上限時，會刪除進行得最少的。","host.backup":"下載備份","host.backup.how":"使用時請解壓縮到資料夾，再以 --data 指定該資料夾啟動伺服器。","host.backup.failed":"無法建立備份。請在伺服器上執行 `iceflow backup`。","refusal.malformed":"無法讀取這則訊息：{problem}。","refusal.too_deep":"訊息最多只能有 {limit} 層。","refusal.too_fast":"每個連線每秒最多傳送 {limit} 則訊息。","refusal.too_many_connections":"伺服器已滿：最多接受 {limit} 個連線。","refusal.too_many_tables":"伺服器已滿：最多同時開 {limit} 桌。","refusal.hello_first":"第一則訊息必須是 hello，且要在 {seconds} 秒內送出。","refusal.hello_again":"這個連線已經送過 hello 了。","refusal.client_too_old":"伺服器使用協定 {server}，你使用 {client}：請更新用戶端。","refusal.server_too_old":"伺服器使用協定 {server}，你使用 {client}：請更新伺服器。","refusal.bad_token":"權杖必須是 {least} 到 {most} 個字元的隨機文字。","refusal.id_reused":"這個 id 已用於另一個請求。每個請求都要有自己的 id。","refusal.bad_name":"名字必須是 1 到 {limit} 個字元，且不能有控制字元。","refusal.bad_chat":"聊天訊息必須是 1 到 {limit} 個字元，且不能有控制字元。","refusal.bad_clock":"計時必須從 1 到 {seconds} 秒開始，每回合加 0 到 {increment} 秒。","refusal.bad_scene":"這個局面無法進行：{problem}","refusal.bad_seat_count":"一桌有 2 到 4 個座位，不能是 {seats} 個。","refusal.no_such_table":"這個伺服器上沒有遊戲桌 {table}。","refusal.no_such_seat":"這桌的座位編號是 0 到 {last}。","refusal.no_such_level":"沒有 {level} 這個電腦等級；這個伺服器有 {levels}。","refusal.table_full":"這桌已經坐滿了。你仍然可以觀戰。","refusal.seat_taken":"{name} 已經坐了那個座位。","refusal.seats_empty":"座位都坐滿才能開始遊戲。","refusal.not_owner":"只有桌主或伺服器的主人可以這麼做。","refusal.not_seated":"你在這桌沒有座位，只能觀戰。","refusal.not_your_seat":"那不是你的座位。","refusal.not_a_person":"那個座位上沒有真人玩家。","refusal.removed":"你已被移出這桌。你仍然可以觀戰。","refusal.muted":"你在這桌被禁言了。","refusal.no_such_line":"那則聊天訊息已不再保留。","refusal.no_such_step":"這局只有 {count} 步。","refusal.no_vote":"這桌不以投票決定起始玩家。","refusal.no_clock":"這桌沒有計時。","refusal.not_away":"{name} 在線上，所以不能請電腦代打。","refusal.seat_out":"{name} 已退出這局。","refusal.nothing_to_undo":"只能收回本回合自己的步驟，且不能越過抽牌或對手的步驟。","refusal.not_finished":"這局結束後才能再來一局。","refusal.not_started":"這局還沒開始。","refusal.already_started":"這局已經開始了。你仍然可以觀戰。","refusal.finished":"這局已經結束。","refusal.not_your_decision":"現在由 {name} 決定，還沒輪到你。","refusal.stale":"局面已經改變：你看到的是第 {seen} 版，現在是第 {revision} 版。","refusal.damaged":"遊戲桌 {table} 已損壞，無法進行：{problem}","refusal.not_stored":"伺服器無法儲存，所以這個動作沒有生效：{problem}。","refusal.internal":"伺服器處理時發生錯誤，詳情請見它的日誌。","refusal.unknown_step":"{text} 不是步驟。步驟必須以下列其中之一開頭：{verbs}。","refusal.unreadable_step":"無法讀取 {text}。請寫成這樣：{example}。","refusal.game_over":"遊戲已結束：第三名探險員進入營地後就不能再行動。","refusal.station_first":"初始設置要先把所有探險員放上駐地。","refusal.floe_first":"現在必須先從袋子隨機抽出浮冰。","refusal.card_first":"現在必須先為浮冰隨機抽一張卡。","refusal.place_first":"必須先放置抽到的浮冰。","refusal.bear_first":"必須先處理 {at} 的北極熊。","refusal.no_draw_under_way":"只有在探索或回收之後，才能抽出並放置浮冰與卡牌。","refusal.no_encounter":"沒有探險員遇上北極熊，所以不需要驅趕或空運。","refusal.off_the_board":"遊戲板上沒有 {at} 這一格。","refusal.floe_action_done":"每回合只有一次浮冰行動。","refusal.floe_action_owed":"執行浮冰行動之後才能結束回合。","refusal.explorer_action_done":"每回合只有一次探險員行動。","refusal.not_a_station":"{at} 不是駐地。","refusal.place_full":"一個地方最多停兩名探險員，{at} 已經有兩名了。","refusal.camp_taken":"同一個營地不能有兩名同色的探險員，{at} 已經有你的人了。","refusal.bag_empty":"袋子空了，無法抽出浮冰。","refusal.no_free_source":"新的浮冰需要空的源頭，但每個源頭都有浮冰。","refusal.not_in_bag":"{floe} 號浮冰不在袋子裡。","refusal.not_in_deck":"{card} 號卡不在牌庫裡。","refusal.not_water":"浮冰要放在空的海面上，而 {at} 不是。","refusal.not_a_source":"新的浮冰要從源頭出發，而 {at} 不是源頭。","refusal.setup_on_source":"初始設置時浮冰不能放在源頭，而 {at} 是源頭。","refusal.setup_touching":"初始設置時，只要別處還有空間，浮冰就不能彼此相鄰。","refusal.no_floe":"{at} 沒有浮冰。","refusal.rivals_floe":"{at} 的浮冰上只有其他玩家的探險員。","refusal.empty_floe":"這桌只能移動載有自己探險員的浮冰。","refusal.no_current":"浮冰要順著洋流走，而 {at} 沒有向{side}的洋流。","refusal.drift_blocked":"浮冰必須真的移動，而 {at} 的浮冰無法向{side}前進。","refusal.bag_not_empty":"袋子空了才能回收浮冰。","refusal.recycle_occupied":"載有探險員的浮冰不能回收。","refusal.recycle_stays":"只有會漂出遊戲板的浮冰才能回收。","refusal.no_explorer":"{at} 沒有你的探險員。","refusal.stays_in_camp":"進入營地的探險員會留在那裡直到遊戲結束。","refusal.hex_twice":"一次移動不能重複經過同一格，而 {at} 重複了。","refusal.not_neighbours":"移動要經過相鄰的格子，而 {at} 和 {to} 不相鄰。","refusal.cliff":"{at} 是峭壁，無法進入。","refusal.shore_walk":"不能沿著海岸行走。","refusal.long_swim":"不論有多少魚，一次游泳只能跨過一格海面。","refusal.stop_in_water":"不能停在 {at} 的海面上。","refusal.too_few_ropes":"每道裂縫要用一條繩索：這需要 {need} 條，你有 {have} 條。","refusal.too_few_fish":"每次游泳要用一條魚：這需要 {need} 條，你有 {have} 條。","refusal.no_fish_for_bears":"要停在 {at}，抵達時必須為那裡的每隻北極熊留一條魚。","refusal.take_where_stopped":"移動之後，只有剛移動的探險員可以在 {at} 撿東西。","refusal.nothing_to_take":"{at} 沒有{item}。","refusal.rucksack_full":"背包最多裝 {limit} 樣東西。","refusal.fishing_needs_rope":"釣魚要用一條繩索，但你沒有。","refusal.no_fish_in_supply":"供應區已經沒有魚了。","refusal.divert_needs_fish":"驅趕北極熊要用一條魚，但你沒有。","refusal.bear_to_shore":"不能把北極熊趕上海岸。","refusal.bear_to_bears":"{at} 已經有兩隻北極熊，不能再趕過去。","refusal.bear_on_trail":"北極熊剛經過 {at}，不能把牠趕回去。","refusal.flee_from_bear":"只有和北極熊同在 {at} 的探險員可以逃生。","refusal.flee_to_bear":"逃生不能停在有北極熊的地方。","refusal.airlift_last":"只有無法驅趕也無法逃生的探險員才會被空運。","refusal.no_way":"從 {at} 到 {to} 沒有路：一次游泳只能跨過一格海面。","refusal.off_course":"洋流不會讓 {at} 的浮冰停在 {to}。","refusal.nowhere_to_go":"憑背包裡的東西，{at} 的探險員哪裡都到不了。","refusal.nothing_there":"{at} 沒有浮冰，也沒有你的探險員。","refusal.password_needed":"這個伺服器需要密碼，請詢問主人。","refusal.wrong_password":"密碼不正確。","refusal.too_many_guesses":"密碼錯誤太多次。請等 {seconds} 秒再試。","refusal.too_many_of_your_connections":"你的位址已經有 {count} 個連線，其餘的要留給別人。","refusal.too_many_of_your_tables":"你開的遊戲桌還有 {count} 桌沒結束，請先關閉一些。","refusal.bad_record":"無法開啟這份棋譜：{problem}","refusal.upload_broken":"棋譜沒有完整送達，請再傳一次。","refusal.no_hints":"這桌不允許提示，要等遊戲結束才可以。","refusal.not_over":"遊戲結束後才能檢討。","refusal.too_few_stations":"{board} 的駐地最多只容得下 {most} 位玩家。","refusal.no_such_rules":"沒有規則 {rules}；這個伺服器有 {known}。","refusal.no_such_board":"沒有 {board} 這個遊戲板；這個伺服器有 {known}。","refusal.newer_table":"遊戲桌 {table} 是較新版本的 Ice Flow 存下的。資料完好，更新伺服器後就能開啟。","refusal.bear_bars_the_way":"{at} 的北極熊擋住了去路。每經過一隻北極熊要丟一條魚，所以這需要 {need} 條，你有 {have} 條。","refusal.seat_asked_for":"{name} 已經請求接手那個座位了。","refusal.seat_denied":"玩家希望保留電腦。你仍然可以觀戰。","refusal.nobody_asks":"沒有人請求接手那個座位。","refusal.name_taken":"這裡已經有一位玩家叫 {name}。","refusal.no_such_player":"這個伺服器上沒有這位玩家。","refusal.not_a_player":"這台裝置還不屬於任何玩家，請先輸入名字。","refusal.not_host":"只有伺服器的主機可以這麼做。","refusal.banned":"{name} 已被主機停權。","refusal.bad_pin":"PIN 碼是 {least} 到 {most} 位數字。","refusal.no_pin":"{name} 沒有設定 PIN 碼，請主機讓你進來。","refusal.wrong_pin":"這不是 {name} 的 PIN 碼。","refusal.too_many_pins":"PIN 碼錯太多次了。請等 {minutes} 分鐘，或請主機讓你進來。","refusal.lapsed":"這已經用過或過期了，請重新取得。","refusal.too_many_players":"這個伺服器的玩家已達 {limit} 人上限。你仍然可以不具名遊玩。","refusal.too_many_copies":"這個伺服器已經放不下更多開啟的棋譜，主機可以刪除一些。","refusal.players_seat":"那是 {name} 的座位，會跟著本人到任何裝置。","refusal.bad_setting":"無法這樣設定：{problem}。"};var Pr={en:Ir,"zh-Hant":Cr},Et=Pr.en;function Br(t){Et=Pr[t],document.documentElement.lang=t}function d(t,e={}){let o=e.count===1&&Et[`${t}.one`]||Et[t];return o===void 0?(console.error(`The catalogue has no "${t}"`),t):o.replace(/\{(\w+)\}/g,(n,s)=>String(e[s]))}var Ur=t=>d(t).split(`
`),B=(t,e)=>{var o;return(o=Et[`${t}.${e}`])!=null?o:e};function W({code:t,args:e,message:o}){if(`record.${e.cause}`in Et){let r=e.rule&&W({type:"refused",code:e.rule,args:{...e,cause:""},message:o});return d(`refusal.${t}`,{problem:d(`record.${e.cause}`,{...e,rule:r})})}if(!(`refusal.${t}`in Et))return o;let[n,s]=[B("item",`${e.item}`),B("side",`${e.side}`)];return d(`refusal.${t}`,{...e,item:n,side:s})}var M=({name:t="",level:e})=>e?B("bot",t):t,ve=t=>t.join(d("list.separator"));function $e(t,e,o){let[n,s]=w(null);return S(()=>{let r=!0;return t.query(e).then(a=>r&&s(a)),()=>{r=!1}},[JSON.stringify(e),o]),n}function Mt(t,e,o){let n=$e(t,e,o),[s,r]=w({first:n,pages:[]}),a=s.first===n?s.pages:[],i=[n,...a].flatMap(h=>(h==null?void 0:h.type)==="games"?h:[]),c=i.flatMap(h=>h.games);async function f(){let h=await t.query({...e,before:c[c.length-1].number});r({first:n,pages:[...a,h]})}let u=i[i.length-1];return{first:i[0],games:c,more:u!=null&&u.more?f:void 0}}var Rl={goal:"tent",floe:"floe",explorer:"explorer-0",rope:"rope",fish:"fish",toll:"fish",bear:"bear"};function Or({rules:t}){let e=o=>d(o==="toll"&&t===1?"help.toll.none":`help.${o}.text`);return l`
    <ul class="help-card">
      ${Object.entries(Rl).map(([o,n])=>l`<li>
            <${oe} name=${n} />
            <p><strong>${d(`help.${o}`)}</strong> ${e(o)}</p>
          </li>`)}
    </ul>
    <p class="quiet keys">${d("help.keys")}</p>
    <div class="actions">
      <a class="button" href="?rules" target="_blank">${d("lobby.rules")}</a>
      <a class="button" href="?tutorial" target="_blank">${d("lobby.tutorial")}</a>
    </div>
  `}var Dr={arrow:"M0 8V-8M-6-2l6-6 6 6",back:"M3-8l-8 8 8 8",next:"M-3-8l8 8-8 8",first:"M7-8l-8 8 8 8M-7-8V8",last:"M-7-8l8 8-8 8M7-8V8",play:"M-5-8 8 0-5 8z",pause:"M-4-8V8M4-8V8",cw:"M7 4A8 8 0 1 1 7-4M8-10v7H1",ccw:"M-7 4A8 8 0 1 0-7-4M-8-10v7h7",undo:"M-4-9l-5 5 5 5M-9-4H3A6 6 0 0 1 3 8h-6",close:"M-7-7 7 7M7-7-7 7",done:"M-8 0l6 6L8-6",menu:"M-8-7H8M-8 0H8M-8 7H8",help:"M-5-4a5 5 0 1 1 7 4.5Q0 1.5 0 4M0 9v.1",eye:"M-10 0Q0-13 10 0 0 13-10 0zM0 0v.1",chat:"M-9-8H9V5H0l-5 5V5h-4z",sound:"M-10-3h4l5-5V8l-5-5h-4zM3-3q3 3 0 6M6-7q7 7 0 14",silence:"M-10-3h4l5-5V8l-5-5h-4zM4-3l6 6M10-3 4 3",magnify:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6M-2-5v6",shrink:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6",warning:"M0-10 11 9h-22zM0-2v4M0 5.5v.1",screen:"M-10-8h20V5h-20zM-4 9h8",clock:"M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0M0-5v5l4 2",podium:"M-10 8V0h7v-8h6V3h7v5zM-3 0v8M3 3v5",key:"M-10 4a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M-2 1l10-10M4-5l4 4",book:"M0-6Q-4-9-10-8V7q6-1 10 2 4-3 10-2V-8Q4-9 0-6V9"};function K({name:t,turned:e=0}){return l`
    <svg class="icon line" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d=${Dr[t]} transform="rotate(${e})" />
    </svg>
  `}var ro=t=>Dr[t];function ne({glyph:t,label:e,...o}){return l`
    <button type="button" class="plain square" aria-label=${e} title=${e} ...${o}>
      <${K} name=${t} />
    </button>
  `}var zl="button:enabled, a, input:enabled";function Ye({title:t,onClose:e,children:o}){let n=U(null),s=()=>{var r,a;return[...(a=(r=n.current)==null?void 0:r.querySelectorAll(zl))!=null?a:[]]};return me(()=>{let r=document.activeElement;return s()[0].focus(),()=>r==null?void 0:r.focus()},[]),me(()=>{function r(a){var f;if(a.key==="Escape"&&e(),a.key!=="Tab")return;let i=a.shiftKey?s().reverse():s();(f=n.current)!=null&&f.contains(document.activeElement)&&document.activeElement!==i[i.length-1]||(a.preventDefault(),i[0].focus())}return addEventListener("keydown",r),()=>removeEventListener("keydown",r)}),l`
    <div class="overlay">
      <div class="backdrop" onClick=${e} />
      <dialog ref=${n} open role="dialog" aria-modal="true" aria-label=${t}>
        <div class="card">
          <header>
            <h2>${t}</h2>
            <${ne} glyph="close" label=${d("common.close")} onClick=${e} />
          </header>
          ${o}
        </div>
      </dialog>
    </div>
  `}var ss={en:"English","zh-Hant":"繁體中文"},Rr=matchMedia("(prefers-color-scheme: light)"),os=new EventTarget,Lr,Nr,X={language:Hr(C("language")),theme:(Lr=C("theme"))!=null?Lr:"auto",sound:(Nr=C("sound"))!=null?Nr:"on"};function Zo(t,e){X[t]=e,F(t,e),ns(),os.dispatchEvent(new Event("change"))}function zr(){let[t,e]=w({...X});return S(()=>{let o=()=>e({...X});return os.addEventListener("change",o),()=>os.removeEventListener("change",o)},[]),t}function Fr(){let t=new URL(location.href),e=t.searchParams.get("lang");e!==null&&(Zo("language",Hr(e)),t.searchParams.delete("lang"),history.replaceState(null,"",t.href)),ns(),Rr.addEventListener("change",ns)}function ns(){Br(X.language);let t=Rr.matches?"light":"dark";document.documentElement.dataset.theme=X.theme==="auto"?t:X.theme}function Hr(t){let e=[t!=null?t:"",...navigator.languages].find(o=>/^(en|zh)\b/i.test(o));return e!=null&&e.toLowerCase().startsWith("zh")?"zh-Hant":"en"}function Wr(){let t=(o,n)=>l`
    <${we}
      legend=${d(`settings.${o}`)}
      options=${n}
      value=${X[o]}
      onPick=${s=>Zo(o,s)}
    />
  `,e=(o,n)=>t(o,n.map(s=>[s,d(`settings.${o}.${s}`)]));return l`
    ${t("language",Object.entries(ss).map(([o,n])=>[o,l`<span lang=${o}>${n}</span>`]))}
    <small class="quiet">${d("settings.translation")}</small>
    ${e("theme",["auto","light","dark"])} ${e("sound",["on","off"])}
  `}function en(){let[t,e]=Object.entries(ss).filter(([o])=>o!==X.language)[0];return l`<button class="plain" lang=${t} onClick=${()=>Zo("language",t)}>
    ${e}
  </button>`}function ce({atHome:t,rules:e,tools:o,menu:n,children:s}){let[r,a]=w(null),i=()=>a(null);return l`
    <header class="top-bar">
      ${!t&&l`<a
          class="button plain square"
          href="./"
          onClick=${L}
          aria-label=${d("table.lobby")}
          title=${d("table.lobby")}
          ><${K} name="back"
        /></a>`}
      <div class="middle">${s}</div>
      ${o}
      <${ne} glyph="help" label=${d("help.title")} onClick=${()=>a("help")} />
      <${ne} glyph="menu" label=${d("common.menu")} onClick=${()=>a("menu")} />
      ${r==="help"&&l`<${Ye} title=${d("help.title")} onClose=${i}><${Or} rules=${e} /><//>`}
      ${r==="menu"&&l`<${Ye} title=${d("common.menu")} onClose=${i}>
          ${n==null?void 0:n(i)}
          <h3>${d("settings.title")}</h3>
          <${Wr} />
        <//>`}
    </header>
  `}var It=(t,e={year:"numeric",month:"short",day:"numeric"})=>new Date(t).toLocaleString(X.language,e),ao=({name:t,level:e})=>e?d("club.bot",{level:B("level",e)}):t;function ze({title:t,children:e}){return _e(t),l`<main class="club">
    <${ce}><h1>${t}</h1><//>${e}
  </main>`}var Ke=({player:t})=>l`<a class="player-link" href="?player=${t.number}" onClick=${L}
    ><bdi>${ao(t)}</bdi></a
  >`,Ct=({player:{rating:t,provisional:e}})=>l`<span class="rating"
    >${t}${e&&l`<span role="img" aria-label=${d("club.provisional")} title=${d("club.provisional")}>?</span>`}</span
  >`;function Pt({games:t,more:e,before:o}){return t.length===0?l`<p class="quiet">${d("club.no_games")}</p>`:l`
    <ul class="games">
      ${t.map(n=>l`<li key=${n.code}>${o==null?void 0:o(n)}<${Fl} game=${n} /></li>`)}
    </ul>
    ${e&&l`<button class="plain" onClick=${e}>${d("lobby.more")}</button>`}
  `}function Fl({game:{code:t,time:e,board:o,kind:n,seats:s}}){let r=It(e,{year:"numeric",month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),a=s.some(({rating:f})=>f!==void 0),i=[B("board.name",o),n==="people"?a&&d("club.rated"):B("club.kind",n)],c=[...s].sort((f,u)=>{var h,p;return((h=f.place)!=null?h:9)-((p=u.place)!=null?p:9)});return l`
    <a href=${Y(t)} onClick=${L}>
      <span class="names">
        ${c.map(f=>l`<span class=${N({winner:f.place===1})}
              ><${oe}
                name="explorer-${f.colour}"
              />${f.place&&l`<small>${d(`place.${f.place}`)}</small> `}<bdi
                >${M(f)}</bdi
              ></span
            >`)}
      </span>
      <small class="quiet"
        ><time datetime=${e}>${r}</time
        >${[...i,t].map(f=>f&&` · ${f}`)}</small
      >
    </a>
  `}var Hl=["name","opponent","month","board"];function qr({client:t,route:e}){let o=Object.fromEntries(Hl.map(h=>[h,e.get(h)||void 0])),n=e.has("everything"),{first:s,games:r,more:a}=Mt(t,{type:"list_games",...o,everything:n}),i=$e(t,{type:"list_players"});function c(h,p){let m=new URLSearchParams(e);p?m.set(h,p):m.delete(h),Mr(`?${m}`)}let f=h=>{var p;return l`<label class="field"
      >${d(`club.${h==="name"?"player":h}`)}<input
        list="players"
        maxlength="24"
        placeholder=${d("club.anybody")}
        value=${(p=o[h])!=null?p:""}
        onInput=${J(m=>c(h,m))}
    /></label>`},u=(h,p=[],m)=>{var y;return l`<label class="field"
      >${d(`club.${h}`)}<select
        value=${(y=o[h])!=null?y:""}
        onChange=${J(g=>c(h,g))}
      >
        <option value="">${d("club.any")}</option>
        ${p.map(g=>l`<option value=${g}>${m(g)}</option>`)}
      </select></label
    >`};return l`
    <${ze} title=${d("lobby.history")}>
      <section class="card filters" role="search">
        ${f("name")}${f("opponent")}
        ${u("month",s==null?void 0:s.months,h=>It(`${h}-15T12:00`,{year:"numeric",month:"long"}))}
        ${u("board",s==null?void 0:s.boards,h=>B("board.name",h))}
        <label class="tick">
          <input
            type="checkbox"
            checked=${n}
            onChange=${()=>c("everything",n?"":"1")}
          />${d("club.everything")}
        </label>
        <datalist id="players">
          ${(i==null?void 0:i.type)==="players"&&i.players.map(h=>l`<option value=${h.name}>${ao(h)}</option>`)}
        </datalist>
      </section>
      <section class="card">
        <p class="unseen" role="status">${s&&d("club.found",{count:r.length})}</p>
        ${s&&l`<${Pt} ...${{games:r,more:a}} />`}
      </section>
    <//>
  `}function Gr({client:t}){let e=$e(t,{type:"list_players"}),o=(e==null?void 0:e.type)==="players"?e.players.filter(({banned:i})=>!i):[],n=o.filter(({games:i,level:c})=>i>0||c),s=n.filter(({level:i})=>!i),r=o.filter(i=>!n.includes(i)),a=n.map(i=>{var c;return l`
      <tr
        class=${N({yardstick:i.level,own:i.number===((c=t.identity.me)==null?void 0:c.number)})}
      >
        <td>${s.indexOf(i)+1||""}</td>
        <th scope="row"><${Ke} player=${i} /></th>
        <td><${Ct} player=${i} /></td>
        <td>${i.games}</td>
      </tr>
    `});return l`
    <${ze} title=${d("lobby.ratings")}>
      <section class="card">
        <table class="leaderboard">
          <thead>
            <tr>
              ${["rank","player","rating","games"].map(i=>l`<th scope="col">${d(`club.${i}`)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${a}
          </tbody>
        </table>
        <p class="quiet">${d("club.how")}</p>
      </section>
      ${r.length>0&&l`<section class="card">
          <h2>${d("club.unranked")}</h2>
          <p class="actions">${r.map(i=>l`<${Ke} player=${i} />`)}</p>
        </section>`}
    <//>
  `}var pt=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(pt||{}),Wl=[0,1],Yr=[1,0],Kr=[2,3],Vr=[3,2],ql={L:Wl,M:Yr,Q:Kr,H:Vr},Gl=/^\d*$/,jl=/^[A-Z0-9 $%*+./:-]*$/,rs="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",cs=1,us=40,jr=3,Yl=3,tn=40,Kl=10,Jr=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Xr=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],as=class{constructor(e,o,n,s){if(this.version=e,this.ecc=o,e<cs||e>us)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let r=Array.from({length:this.size}).fill(!1);for(let i=0;i<this.size;i++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let a=this.addEccAndInterleave(n);if(this.drawCodewords(a),s===-1){let i=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let f=this.getPenaltyScore();f<i&&(s=c,i=f),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(e,o){return e>=0&&e<this.size&&o>=0&&o<this.size&&this.modules[o][e]}drawFunctionPatterns(){for(let n=0;n<this.size;n++)this.setFunctionModule(6,n,n%2===0,pt.Timing),this.setFunctionModule(n,6,n%2===0,pt.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),o=e.length;for(let n=0;n<o;n++)for(let s=0;s<o;s++)n===0&&s===0||n===0&&s===o-1||n===o-1&&s===0||this.drawAlignmentPattern(e[n],e[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let o=this.ecc[1]<<3|e,n=o;for(let r=0;r<10;r++)n=n<<1^(n>>>9)*1335;let s=(o<<10|n)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,Ve(s,r));this.setFunctionModule(8,7,Ve(s,6)),this.setFunctionModule(8,8,Ve(s,7)),this.setFunctionModule(7,8,Ve(s,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,Ve(s,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,Ve(s,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,Ve(s,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let n=0;n<12;n++)e=e<<1^(e>>>11)*7973;let o=this.version<<12|e;for(let n=0;n<18;n++){let s=Ve(o,n),r=this.size-11+n%3,a=Math.floor(n/3);this.setFunctionModule(r,a,s),this.setFunctionModule(a,r,s)}}drawFinderPattern(e,o){for(let n=-4;n<=4;n++)for(let s=-4;s<=4;s++){let r=Math.max(Math.abs(s),Math.abs(n)),a=e+s,i=o+n;a>=0&&a<this.size&&i>=0&&i<this.size&&this.setFunctionModule(a,i,r!==2&&r!==4,pt.Position)}}drawAlignmentPattern(e,o){for(let n=-2;n<=2;n++)for(let s=-2;s<=2;s++)this.setFunctionModule(e+s,o+n,Math.max(Math.abs(s),Math.abs(n))!==1,pt.Alignment)}setFunctionModule(e,o,n,s=pt.Function){this.modules[o][e]=n,this.types[o][e]=s}addEccAndInterleave(e){let o=this.version,n=this.ecc;if(e.length!==on(o,n))throw new RangeError("Invalid argument");let s=Xr[n[0]][o],r=Jr[n[0]][o],a=Math.floor(is(o)/8),i=s-a%s,c=Math.floor(a/s),f=[],u=nc(r);for(let p=0,m=0;p<s;p++){let y=e.slice(m,m+c-r+(p<i?0:1));m+=y.length;let g=sc(y,u);p<i&&y.push(0),f.push(y.concat(g))}let h=[];for(let p=0;p<f[0].length;p++)f.forEach((m,y)=>{(p!==c-r||y>=i)&&h.push(m[p])});return h}drawCodewords(e){if(e.length!==Math.floor(is(this.version)/8))throw new RangeError("Invalid argument");let o=0;for(let n=this.size-1;n>=1;n-=2){n===6&&(n=5);for(let s=0;s<this.size;s++)for(let r=0;r<2;r++){let a=n-r,c=(n+1&2)===0?this.size-1-s:s;!this.types[c][a]&&o<e.length*8&&(this.modules[c][a]=Ve(e[o>>>3],7-(o&7)),o++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let o=0;o<this.size;o++)for(let n=0;n<this.size;n++){let s;switch(e){case 0:s=(n+o)%2===0;break;case 1:s=o%2===0;break;case 2:s=n%3===0;break;case 3:s=(n+o)%3===0;break;case 4:s=(Math.floor(n/3)+Math.floor(o/2))%2===0;break;case 5:s=n*o%2+n*o%3===0;break;case 6:s=(n*o%2+n*o%3)%2===0;break;case 7:s=((n+o)%2+n*o%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[o][n]&&s&&(this.modules[o][n]=!this.modules[o][n])}}getPenaltyScore(){let e=0;for(let r=0;r<this.size;r++){let a=!1,i=0,c=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[r][f]===a?(i++,i===5?e+=jr:i>5&&e++):(this.finderPenaltyAddHistory(i,c),a||(e+=this.finderPenaltyCountPatterns(c)*tn),a=this.modules[r][f],i=1);e+=this.finderPenaltyTerminateAndCount(a,i,c)*tn}for(let r=0;r<this.size;r++){let a=!1,i=0,c=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[f][r]===a?(i++,i===5?e+=jr:i>5&&e++):(this.finderPenaltyAddHistory(i,c),a||(e+=this.finderPenaltyCountPatterns(c)*tn),a=this.modules[f][r],i=1);e+=this.finderPenaltyTerminateAndCount(a,i,c)*tn}for(let r=0;r<this.size-1;r++)for(let a=0;a<this.size-1;a++){let i=this.modules[r][a];i===this.modules[r][a+1]&&i===this.modules[r+1][a]&&i===this.modules[r+1][a+1]&&(e+=Yl)}let o=0;for(let r of this.modules)o=r.reduce((a,i)=>a+(i?1:0),o);let n=this.size*this.size,s=Math.ceil(Math.abs(o*20-n*10)/n)-1;return e+=s*Kl,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,o=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,n=[6];for(let s=this.size-7;n.length<e;s-=o)n.splice(1,0,s);return n}}finderPenaltyCountPatterns(e){let o=e[1],n=o>0&&e[2]===o&&e[3]===o*3&&e[4]===o&&e[5]===o;return(n&&e[0]>=o*4&&e[6]>=o?1:0)+(n&&e[6]>=o*4&&e[0]>=o?1:0)}finderPenaltyTerminateAndCount(e,o,n){return e&&(this.finderPenaltyAddHistory(o,n),o=0),o+=this.size,this.finderPenaltyAddHistory(o,n),this.finderPenaltyCountPatterns(n)}finderPenaltyAddHistory(e,o){o[0]===0&&(e+=this.size),o.pop(),o.unshift(e)}};function Je(t,e,o){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let n=e-1;n>=0;n--)o.push(t>>>n&1)}function Ve(t,e){return(t>>>e&1)!==0}var io=class{constructor(e,o,n){if(this.mode=e,this.numChars=o,this.bitData=n,o<0)throw new RangeError("Invalid argument");this.bitData=n.slice()}getData(){return this.bitData.slice()}},Vl=[1,10,12,14],Jl=[2,9,11,13],Xl=[4,8,16,16];function Qr(t,e){return t[Math.floor((e+7)/17)+1]}function Zr(t){let e=[];for(let o of t)Je(o,8,e);return new io(Xl,t.length,e)}function Ql(t){if(!ea(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let o=0;o<t.length;){let n=Math.min(t.length-o,3);Je(Number.parseInt(t.substring(o,o+n),10),n*3+1,e),o+=n}return new io(Vl,t.length,e)}function Zl(t){if(!ta(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],o;for(o=0;o+2<=t.length;o+=2){let n=rs.indexOf(t.charAt(o))*45;n+=rs.indexOf(t.charAt(o+1)),Je(n,11,e)}return o<t.length&&Je(rs.indexOf(t.charAt(o)),6,e),new io(Jl,t.length,e)}function ec(t){return t===""?[]:ea(t)?[Ql(t)]:ta(t)?[Zl(t)]:[Zr(oc(t))]}function ea(t){return Gl.test(t)}function ta(t){return jl.test(t)}function tc(t,e){let o=0;for(let n of t){let s=Qr(n.mode,e);if(n.numChars>=1<<s)return Number.POSITIVE_INFINITY;o+=4+s+n.bitData.length}return o}function oc(t){t=encodeURI(t);let e=[];for(let o=0;o<t.length;o++)t.charAt(o)!=="%"?e.push(t.charCodeAt(o)):(e.push(Number.parseInt(t.substring(o+1,o+3),16)),o+=2);return e}function is(t){if(t<cs||t>us)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let o=Math.floor(t/7)+2;e-=(25*o-10)*o-55,t>=7&&(e-=36)}return e}function on(t,e){return Math.floor(is(t)/8)-Jr[e[0]][t]*Xr[e[0]][t]}function nc(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let n=0;n<t-1;n++)e.push(0);e.push(1);let o=1;for(let n=0;n<t;n++){for(let s=0;s<e.length;s++)e[s]=ls(e[s],o),s+1<e.length&&(e[s]^=e[s+1]);o=ls(o,2)}return e}function sc(t,e){let o=e.map(n=>0);for(let n of t){let s=n^o.shift();o.push(0),e.forEach((r,a)=>o[a]^=ls(r,s))}return o}function ls(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let o=0;for(let n=7;n>=0;n--)o=o<<1^(o>>>7)*285,o^=(e>>>n&1)*t;return o}function rc(t,e,o=1,n=40,s=-1,r=!0){if(!(cs<=o&&o<=n&&n<=us)||s<-1||s>7)throw new RangeError("Invalid value");let a,i;for(a=o;;a++){let h=on(a,e)*8,p=tc(t,a);if(p<=h){i=p;break}if(a>=n)throw new RangeError("Data too long")}for(let h of[Yr,Kr,Vr])r&&i<=on(a,h)*8&&(e=h);let c=[];for(let h of t){Je(h.mode[0],4,c),Je(h.numChars,Qr(h.mode,a),c);for(let p of h.getData())c.push(p)}let f=on(a,e)*8;Je(0,Math.min(4,f-c.length),c),Je(0,(8-c.length%8)%8,c);for(let h=236;c.length<f;h^=253)Je(h,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((h,p)=>u[p>>>3]|=h<<7-(p&7)),new as(a,e,u,s)}function oa(t,e){var h;let{ecc:o="L",boostEcc:n=!1,minVersion:s=1,maxVersion:r=40,maskPattern:a=-1,border:i=1}=e||{},c=typeof t=="string"?ec(t):Array.isArray(t)?[Zr(t)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let f=rc(c,ql[o],s,r,a,n),u=ac({version:f.version,maskPattern:f.mask,size:f.size,data:f.modules,types:f.types},i);return e!=null&&e.invert&&(u.data=u.data.map(p=>p.map(m=>!m))),(h=e==null?void 0:e.onEncoded)==null||h.call(e,u),u}function ac(t,e=1){if(!e)return t;let{size:o}=t,n=o+e*2;t.size=n,t.data.forEach(r=>{for(let a=0;a<e;a++)r.unshift(!1),r.push(!1)});for(let r=0;r<e;r++)t.data.unshift(Array.from({length:n},a=>!1)),t.data.push(Array.from({length:n},a=>!1));let s=pt.Border;t.types.forEach(r=>{for(let a=0;a<e;a++)r.unshift(s),r.push(s)});for(let r=0;r<e;r++)t.types.unshift(Array.from({length:n},a=>s)),t.types.push(Array.from({length:n},a=>s));return t}function Xe({label:t,link:e}){return l`<div class="invitation">
    <${ds} link=${e} /><${fs} ...${{label:t,link:e}} />
  </div>`}function fs({label:t,link:e}){let o=U(null),[n,s]=w(!1);function r(){var a;(a=o.current)==null||a.select(),s(document.execCommand("copy"))}return l`
    <div class="with-button">
      <label class="field">${t}<input ref=${o} readonly value=${e} /></label>
      <button onClick=${r}>${d(n?"common.copied":"common.copy")}</button>
    </div>
  `}function ds({link:t}){let{size:e,data:o}=Ae(()=>oa(t,{ecc:"M",border:3}),[t]),n=o.flatMap((s,r)=>s.map((a,i)=>a?`M${i} ${r}h1v1h-1z`:""));return l`
    <svg class="qr" viewBox="0 0 ${e} ${e}" role="img" aria-label=${d("common.qr")}>
      <path d=${n.join("")} />
    </svg>
  `}function gt({label:t=d("name.label"),name:e,onName:o}){return l`
    <label class="field">
      ${t}
      <input
        value=${e}
        onInput=${J(o)}
        placeholder=${d("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `}var nn=t=>t.trim()||d("name.default"),ke=(t,e)=>t.sitting(e,d("name.default"));function Ce({label:t,name:e,action:o,primary:n,onName:s}){let[r,a]=w(e);return l`
    <${pe} class="with-button" onSend=${()=>s(r)}>
      <${gt} ...${{label:t,name:r}} onName=${a} />
      <button class=${n?"primary":""} disabled=${!n&&!r.trim()}>
        ${o}
      </button>
    <//>
  `}var ic=24;function sn({client:t,among:e}){let[o,n]=w(!1),s=()=>n(!1);return l`
    <button class="plain" onClick=${()=>n(!0)}>
      ${d(e?"return.seat":"return.before")}
    </button>
    ${o&&l`<${Ye} title=${d("return.pick")} onClose=${s}><${lc} ...${{client:t,among:e,close:s}} /><//>`}
  `}function lc({client:t,among:e,close:o}){let[n,s]=w(""),r=$e(t,{type:"list_players"}),a=((r==null?void 0:r.type)==="players"?r.players:[]).filter(({level:c,number:f})=>{var u;return!c&&((u=e==null?void 0:e.includes(f))!=null?u:!0)}).map(({name:c})=>c).filter(c=>c.toLowerCase().includes(n.trim().toLowerCase())).sort((c,f)=>c.localeCompare(f)),i=c=>()=>(o(),ke(t,c));return l`
    ${!e&&l`<${gt} name=${n} onName=${s} />`}
    <div class="actions">
      ${a.slice(0,ic).map(c=>l`<button key=${c} onClick=${i(c)}><bdi>${c}</bdi></button>`)}
    </div>
    <p class="quiet" role="status">${r&&a.length===0&&d("return.nobody")}</p>
  `}function Fe({label:t,question:e,onConfirm:o,step:n}){let[s,r]=w(!1),a=U(null);if(me(()=>{var c;return(c=a.current)==null?void 0:c.focus()},[s]),!s)return l`<button data-step=${n} onClick=${()=>r(!0)}>${t}</button>`;let i=()=>(r(!1),o());return l`
    <span class="asking" role="group" aria-label=${e}>
      <span>${e}</span>
      <button ref=${a} onClick=${()=>r(!1)}>${d("common.no")}</button>
      <button class="grave" onClick=${i}>${d("common.yes")}</button>
    </span>
  `}var yt=50*Math.sqrt(3),nt=["N","NE","SE","S","SW","NW"];function R(t,e){let{x:o,y:n}=t.hexes[e];return{x:o*50,y:n*50}}function ue(t){let e=Object.values(t.hexes),[o,n,s]=[50*1.3,yt*.8,yt*.6];return{x:-o,y:-n,width:Math.max(...e.map(r=>r.x))*50+2*o,height:Math.max(...e.map(r=>r.y))*50+n+s}}var xe=t=>nt.indexOf(t)*60;function ae(t,e,o){let n=e*Math.PI/180;return{x:t.x+o*Math.sin(n),y:t.y-o*Math.cos(n)}}var Bt={x:0,y:0},Pe=t=>t.map(({x:e,y:o})=>`${e.toFixed(1)},${o.toFixed(1)}`).join(" "),Be=t=>Pe(nt.map(e=>ae(Bt,xe(e)-30,t))),Ue=({x:t,y:e})=>`translate(${t} ${e})`,lo=({x:t,y:e})=>`translate(${t}px, ${e}px)`;function st(t,e){let o=[...t].reduce((n,s)=>n*31+s.charCodeAt(0),e);return Math.abs(Math.sin(o*12.9898)*43758.5453)%1}function na(t,e,o,n,s){var h;let{kind:r,label:a,currents:i={},source:c}=t.hexes[n],f=e.floes[n],u=[...s.map(({kind:p,cost:m={}})=>d(`way.${p}`,{cost:rt(m)||d("hex.free")})),f?co(t,f):a?B("island",a):d(`hex.${r}`),...e.explorers.flatMap((p,m)=>p.filter(y=>y===n).map(()=>d("hex.explorer",{name:M(o[m])}))),rt((h=e.items[n])!=null?h:{}),...Object.entries(i).map(([p,m])=>d("hex.current",{side:d(`side.${p}`),count:m})),c?d("hex.source"):""];return`${n}: ${u.filter(Boolean).join(d("list.clause"))}`}function co(t,{id:e,turned:o}){let n=r=>d(`side.${nt[(nt.indexOf(r)+o)%nt.length]}`),s=t.floes[e].map(n);return s.length?d("hex.jagged",{sides:ve(s)}):d("hex.smooth")}function sa(t){let{tolls:e,airlift:o,exposed:n}=t!=null?t:{},s=Object.values(e!=null?e:{}).reduce((r,a)=>r+a,0);return[e&&d("warning.toll",{count:s,places:ve(Object.keys(e))}),o?d("warning.airlift"):n&&d("warning.exposed",{places:ve(n)})].filter(Boolean).join(" ")}function rt(t){return ve(Object.entries(t).map(([e,o])=>d(`count.${e}`,{count:o})))}var cc=["floe","card","draw","end"],uc=24,$t=({kind:t=""})=>!cc.includes(t);function ra(t,{kind:e,at:o,to:n,side:s,spin:r,item:a,cost:i},c){var h;let f=(h=r!=null?r:a)!=null?h:s&&!n?"off":void 0,u=d([t,e,f!=null?f:[]].flat().join("."),{at:o,to:n,...c});return i?d("step.paying",{step:u,cost:rt(i)}):u}var rn=t=>ra("step",t);function aa(t,e,o){var s;let n=o?co(t,{id:o,turned:(s=e.turned)!=null?s:0}):"";return ra("advise",e,{floe:n})}function an({origin:t,seats:e},{seat:o=0},n){return M((t&&n<=t.step_count?t.seats:e)[o])}function ia(t,{kind:e,who:o}){let n=B("news",e)===e?"":d(`news.${e}`,{name:o&&M(o)});return e==="starts"&&t.votes?`${hs(t)} ${n}`:n}function hs({seats:t,votes:e=[]}){let o=t.flatMap((n,s)=>n.level?[]:`${M(n)} ${e[s]}`);return e.some(Boolean)?d("vote.tally",{votes:ve(o)}):d("vote.none")}function la({result:t,seats:e}){let{reason:o="",winner:n}=t!=null?t:{};if(o==="unfinished"||o==="closed")return[d(`result.${o}`),""];let s=e.flatMap(r=>r.out?d(`news.${r.out}`,{name:M(r)}):[]);return[n===void 0?d("prompt.drawn"):d("prompt.won",{name:M(e[n])}),o==="last_seat"&&s.join(" ")||B("result",o)]}function ca(t,e){var a;let o=t.slice(-uc).reverse(),n=(a=o.find($t))==null?void 0:a.seat,s=({seat:i})=>e===void 0?(i!=null?i:n)!==n:i===e,r=o.findIndex(s);return t.length-(r<0?o.length:r)}function Ut({unrated:t,rated:e=[],seats:o}){if(t)return B("unrated",t);let n=o.filter((s,r)=>s.name&&!e.includes(r));return n.length>0?d("rated.except",{names:ve(n.map(M))}):d("rated.all")}function ln(t){return[fc,dc,hc,mc,pc,gc,yc,bc,$c].map(e=>e(t))}var at=(t,...e)=>l`<div class="offer"><span>${t}</span>${e}</div>`,O=(t,e,o)=>e&&l`<button key=${t} onClick=${()=>e(o)}>${d(t)}</button>`,ie=(t,e)=>e&&l`<${Fe}
    key=${t}
    label=${d(t)}
    question=${d(`${t}.sure`)}
    onConfirm=${()=>e()}
  />`;function fc({client:t,table:{view:e,role:o}}){let n=e.seats.filter(a=>a.offers_draw);if(n.length===0)return null;let s=o.seats.some(a=>e.seats[a].offers_draw),r=t.may("offer_draw");return at(d("offer.draw",{names:ve(n.map(M))}),!s&&ie("offer.accept",r),O(s?"offer.withdraw":"offer.decline",r,{agree:!1}))}function dc({client:t,table:{view:e}}){var n;let o=O("menu.resume",t.may("pause"),{paused:!1});return((n=e.clocks)==null?void 0:n.paused)&&at(d("offer.paused"),o)}function hc({client:t,table:{view:e}}){var r,a,i;let o=(i=(a=(r=e.game)==null?void 0:r.decision)==null?void 0:a.seat)!=null?i:-1,n=t.may("lend",o);if(!n)return null;let s=e.clocks&&e.seats[o].awaited?"offer.awaited":"offer.away";return at(d(s,{name:M(e.seats[o])}),O("menu.lend",n))}function mc({client:t,table:{view:e}}){return e.seats.map((o,n)=>{let[s,r]=[t.may("admit",n),t.may("withdraw",n)];if(r)return at(d("notice.asking"),O("offer.withdraw",r));let a=d("offer.asked",{name:o.asked_by,bot:M(o)}),i=[ie("offer.admit",s),O("offer.decline",s,{agree:!1})];return s&&at(a,i)})}function pc({table:{role:t}}){return t.notice&&t.notice!=="asking"&&at(B("notice",t.notice))}function gc({table:{view:t,steps:e}}){return t.votes&&e.filter(({kind:n})=>n==="end").length<t.seats.length&&at(hs(t))}function yc({table:{view:t,role:e,steps:o}}){let n=o.some(({kind:r,seat:a=-1})=>r==="end"&&e.seats.includes(a)),s=e.seats.some(r=>t.seats[r].player);return t.game&&t.unrated&&s&&!n&&l`<small class="quiet">${Ut(t)}</small>`}function $c({client:t,table:{view:e,role:o},watching:n}){let s=e.seats.flatMap(({player:a})=>a!=null?a:[]);return!(n||t.identity.me||o.seats.length>0||e.result)&&s.length>0&&l`<${sn} key="back" ...${{client:t,among:s}} />`}function bc({client:t,table:{view:e,role:o},watching:n}){let s=e.seats.findIndex(({level:a},i)=>{var c;return a&&((c=t.may("join",i))!=null?c:t.may("ask",i))}),r=e.seats.some(({kind:a})=>a==="empty");return n||o.seats.length>0||o.notice==="asking"||r||s<0?null:at(d("offer.bot_seat",{name:M(e.seats[s])}),l`<${ms} ...${{client:t,seat:s}} />`)}function ms({client:t,seat:e}){var u;let[o,n]=w(!1),s=t.may("join",e),[r,a]=s?[s,"menu.take_seat"]:[t.may("ask",e),"menu.ask_seat"],i=!!((u=t.state.table)!=null&&u.role.seats.length);async function c(h){let p=await ke(t,h);p&&(r==null||r(p))}let f=()=>t.identity.me&&!i?c(""):n(!0);return!r||!o?O(a,r&&f):l`<${Ce} name=${i?"":ge()} action=${d(a)} onName=${c} />`}function ua({identity:t}){let{name:e,claim:o,denied:n}=t.state.proof,[s,r]=w(void 0),a=async f=>(r(void 0),r(await t.prove(f))),i=()=>t.giveUp(),c=s?W(s):n&&d("return.denied");return l`
    <${Ye} title=${d("return.title",{name:e})} onClose=${i}>
      <p>${d("return.taken",{name:e})}</p>
      <${ps} label=${d("account.pin")} action=${d("door.enter")} onPin=${a} />
      <p role="status">
        ${c&&l`<span class="caution">${c}</span>`}
        ${o&&!c&&l`${d("return.waiting")} <strong class="code claim">${o}</strong>`}
      </p>
      <div class="actions">
        <button disabled=${!!o} onClick=${()=>a()}>${d("return.ask_host")}</button>
        <button onClick=${i}>${d("return.other")}</button>
      </div>
    <//>
  `}function ps({label:t,action:e,onPin:o}){let[n,s]=w("");return l`
    <${pe} class="with-button" onSend=${()=>(o(n),s(""))}>
      <label class="field"
        >${t}<input
          type="password"
          inputmode="numeric"
          autocomplete="off"
          maxlength="20"
          value=${n}
          onInput=${J(s)}
      /></label>
      <button disabled=${!n}>${e}</button>
    <//>
  `}function fa({client:t,own:e}){let{identity:o}=t,{token:n,name:s,has_pin:r}=e,[a,i]=w(!1),c=o.state.players.filter(h=>h!==e),f=async h=>i((await t.tell({type:"set_pin",token:n,pin:h})).type==="you"),u=h=>()=>o.leave(e,h).then(()=>je("./"));return l`
    <section class="card">
      <h2>${d("account.title")}</h2>
      <${Ce}
        key=${s}
        name=${s}
        action=${d("menu.rename")}
        onName=${h=>t.tell({type:"rename_player",token:n,name:h})}
      />
      <${ps}
        label=${d(r?"account.new_pin":"account.pin")}
        action=${d("common.save")}
        onPin=${f}
      />
      <p class="quiet" role="status">
        ${a&&r?d("account.pin_saved"):d(r?"account.has_pin":"account.why_pin")}
      </p>
      <div class="actions">
        <${gs} ...${{client:t,token:n}} />
        ${e!==o.me&&O("account.switch",()=>o.switchTo(e))}
        ${r&&ie("account.drop_pin",()=>f())}
        ${ie("account.sign_out",u("sign_out"))}${ie("account.erase",u("erase"))}
      </div>
      ${c.length>0&&l`<p class="actions"><span class="quiet">${d("account.others")}</span>${c.map(h=>l`<${Ke} player=${h} />`)}</p>`}
    </section>
  `}function gs({client:t,token:e,link:o="./"}){let[n,s]=w(""),{server:r}=t.state;async function a(){let i=await t.tell({type:"invite",token:e});i.type==="invitation"&&s(i.invitation)}return[O(o==="./"?"account.add_device":"menu.move_seat",a),n&&r&&l`<${Xe}
        label=${d("account.device_link")}
        link=${ye(r,`${o}#player=${n}`)}
      />`]}var[uo,cn,da,ys,$s]=[300,90,32,8,16];function ha({client:t,number:e}){let o=t.identity.state.players.find(f=>f.number===e),n=$e(t,{type:"show_player",player:e},o==null?void 0:o.name),{first:s,games:r,more:a}=Mt(t,{type:"list_games",player:e},o==null?void 0:o.name);if((n==null?void 0:n.type)!=="profile"){let f=(n==null?void 0:n.type)==="refused"?W(n):d("link.connecting");return l`<${ze} title=${d("club.player")}><p class="card">${f}</p><//>`}let{player:i,ratings:c}=n;return l`
    <${ze} title=${ao(i)}>
      <section class="card">
        <p class="standing">
          ${i.games>0&&l`<${Ct} player=${i} />`}
          <span class="quiet"
            >${d(i.games>0?"club.rated_games":"club.no_rating",{count:i.games})}</span
          >
        </p>
        ${c.length>0&&l`<${wc} ratings=${c} />`}
      </section>
      ${n.rivals.length>0&&l`<${_c} ...${n} />`}
      ${o&&l`<${fa} ...${{client:t,own:o}} />`}
      <section class="card">
        <h2>${d("club.games")}</h2>
        ${s&&l`<${Pt} ...${{games:r,more:a}} />`}
      </section>
    <//>
  `}function wc({ratings:t}){let e=t.map(({rating:u})=>u),[o,n]=[Math.floor(Math.min(...e)/50-.1)*50,Math.ceil(Math.max(...e)/50+.1)*50],s=t.length-1,r=u=>s?u/s*uo:uo/2,a=u=>(n-u)/(n-o)*cn,[i,c]=[It(t[0].time),It(t[s].time)],f=d("club.chart",{from:i,to:c,first:e[0],last:e[s],best:Math.max(...e)});return l`
    <svg
      class="chart ratings"
      viewBox="${-da} ${-ys} ${uo+da+ys} ${cn+ys+$s}"
      role="img"
      aria-label=${f}
    >
      ${[o,(o+n)/2,n].map(u=>l`<path class="level" d="M0 ${a(u)}H${uo}" /><text x="-6" y=${a(u)+3}>${u}</text>`)}
      <polyline points=${e.map((u,h)=>`${r(h)},${a(u)}`).join(" ")} />
      <circle cx=${r(s)} cy=${a(e[s])} r="3" />
      <text class="first" y=${cn+$s-3}>${i}</text>
      <text x=${uo} y=${cn+$s-3}>${c}</text>
    </svg>
  `}function _c({player:t,rivals:e}){let o=n=>`?history&${new URLSearchParams({name:t.name,opponent:n})}`;return l`
    <section class="card">
      <table>
        <thead>
          <tr>
            ${["opponent","ahead","behind","tied","games"].map(n=>l`<th scope="col">${d(`club.${n}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${e.map(({rival:n,ahead:s,behind:r,tied:a})=>l`
              <tr>
                <th scope="row"><${Ke} player=${n} /></th>
                <td>${s}</td>
                <td>${r}</td>
                <td>${a}</td>
                <td>
                  <a class="player-link" href=${o(n.name)} onClick=${L}
                    >${s+r+a}</a
                  >
                </td>
              </tr>
            `)}
        </tbody>
      </table>
    </section>
  `}function un({panels:t,picked:e,onPick:o}){let n=e in t?e:Object.keys(t)[0];return l`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(t).map(([s,{title:r,unread:a=0}])=>l`<button class="plain" aria-pressed=${s===n} onClick=${()=>o(s)}>
              ${r}${a>0&&l`<span class="badge">${a}</span>`}
            </button>`)}
      </div>
      ${Object.entries(t).map(([s,{content:r}])=>l`<div class="panel" hidden=${s!==n}>${r}</div>`)}
    </section>
  `}var vc=60;function ma({client:t,order:e,edition:o}){let[[n,s],[r,a]]=[w(""),w(0)],i=$e(t,{type:"list_players"},o),c=((i==null?void 0:i.type)==="players"?i.players:[]).filter(({level:h})=>!h).sort((h,p)=>p.number-h.number),f=c.filter(({name:h})=>h.toLowerCase().includes(n.trim().toLowerCase())),u=c.find(h=>h.number===r);return l`
    <label class="field"
      >${d("host.find",{count:c.length})}<input
        value=${n}
        onInput=${J(s)}
    /></label>
    <ul class="seats">
      ${f.slice(0,vc).map(h=>l`<li key=${h.number}>
            <span class="name"
              ><${Ke}
                player=${h}
              />${h.banned&&l`<small class="away">${d("host.banned")}</small>`}</span
            >
            <button
              aria-label=${d("host.manage.named",{name:h.name})}
              onClick=${()=>a(h.number)}
            >
              ${d("host.manage")}
            </button>
          </li>`)}
    </ul>
    ${u&&l`<${Ye} title=${u.name} onClose=${()=>a(0)}><${kc} ...${{order:e,player:u,people:c}} /><//>`}
  `}function kc({order:t,player:{number:e,name:o,banned:n},people:s}){let[r,a]=w(""),i=s.filter(({number:u})=>u!==e).sort((u,h)=>u.name.localeCompare(h.name)),c=i.find(({number:u})=>`${u}`===r),f=(u,h)=>l`<${Fe}
      key=${u+r}
      label=${d(`host.${u}`)}
      question=${d(`host.${u}.sure`,{name:o,heir:c==null?void 0:c.name})}
      onConfirm=${()=>t({type:u,player:e,...h})}
    />`;return l`
    <${Ce}
      label=${d("host.name")}
      name=${o}
      action=${d("menu.rename")}
      onName=${u=>t({type:"rename_player",player:e,name:u})}
    />
    <label class="field"
      >${d("host.same_as")}<select value=${r} onChange=${J(a)}>
        <option value="">${d("host.nobody")}</option>
        ${i.map(u=>l`<option value=${u.number}>${u.name}</option>`)}
      </select></label
    >
    <div class="actions">
      ${c&&f("merge",{into:c.number})}
      ${n?O("host.unban",()=>t({type:"ban",player:e,banned:!1})):f("ban")}
      ${f("erase")}
    </div>
  `}var pa=46,xc=3,Sc=9;function Oe({board:t,id:e,degrees:o}){let n=t.floes[e],s=Pe(nt.flatMap(i=>ga(i,n.includes(i)))),r={transform:`rotate(${o}deg)`},a=[0,1,2].map(i=>ae(Bt,st(`${e}`,1)*360+i*38,27-i%2*12));return l`
    <g transform="translate(0 4)"
      ><polygon class="floe-side turning" points=${s} style=${r}
    /></g>
    <g class="turning" style=${r}>
      <polygon class="floe-top" points=${s} />
      <polyline class="floe-vein" points=${Pe(a)} />
      ${n.map(i=>l`<polyline class="jagged" points=${Pe(ga(i,!0))} />`)}
    </g>
  `}function ga(t,e){let o=xe(t),n=ae(Bt,o-30,pa),s=e?xc*2:1;return Array.from({length:s+1},(r,a)=>{let i=ae(n,o+90,pa*a/s);return e&&a%2?ae(i,o,-Sc):i})}function ya(t,e){return{explorers:e.explorers.map((o,n)=>{var s;return Tc((s=t==null?void 0:t.explorers[n])!=null?s:[],o)}),degrees:Object.fromEntries(Object.values(e.floes).map(({id:o,turned:n})=>{var a;let s=(a=t==null?void 0:t.degrees[o])!=null?a:n*60,r=((n*60-s)%360+360)%360;return[o,s+(r>180?r-360:r)]}))}}function Tc(t,e){let o=[...e];return[...t.map(s=>{let r=o.indexOf(s);return r<0?void 0:o.splice(r,1)[0]}).flatMap(s=>{var r;return(r=s!=null?s:o.shift())!=null?r:[]}),...o]}var Ac=170,Ec=matchMedia("(prefers-reduced-motion: reduce)");function $a({board:t,game:e,colours:o,latest:n}){var p;let s=U(null),{explorers:r,degrees:a}=s.current=ya(s.current,e),i=r.flatMap((m,y)=>m.map((g,$)=>({seat:y,hex:g,index:$}))),c=(p=n.find(m=>m.path))==null?void 0:p.path,f=m=>{var g;let y=t.hexes[m].kind==="station"||i.some($=>$.hex===m);return l`<${it} items=${(g=e.items[m])!=null?g:{}} crowded=${y} />`},u=Object.entries(e.floes).sort(([,m],[,y])=>m.id-y.id),h=m=>u.map(([y,{id:g}])=>l`<g
          key=${g}
          class="adrift"
          data-at=${y}
          style=${{transform:lo(R(t,y))}}
          >${m(y,g)}</g
        >`);return l`
    <g class="floes"
      >${h((m,y)=>l`<${Oe} board=${t} id=${y} degrees=${a[y]} />`)}</g
    >
    <g>
      ${i.map(m=>{let{seat:y,hex:g,index:$}=m,b=i.filter(A=>A.hex===g),v=Ic(t,e,g,b.indexOf(m),b.length),x=(c==null?void 0:c[c.length-1])===g?c.slice(1,-1).map(A=>R(t,A)):[];return l`<${Mc}
          key=${`${y} ${$}`}
          colour=${o[y]}
          ...${{hex:g,spot:v,way:x}}
        />`})}
    </g>
    <g>${h(f)}</g>
    <g>
      ${Object.keys(e.items).filter(m=>!(m in e.floes)).map(m=>l`<g key=${m} style=${{transform:lo(R(t,m))}}
              >${f(m)}</g
            >`)}
    </g>
  `}function it({items:t,crowded:e=!1}){let{bear:o=0}=t,n=["rope","fish"].filter(r=>t[r]),s=e||o>0;return l`
    ${Array.from({length:o},(r,a)=>{let i=e||o>1?.75:1,[c,f]=e?[14+a*4,-20+a*17]:[(a-(o-1)/2)*16,-7+(a-(o-1)/2)*17];return l`<use
        key=${a}
        class="bear arriving"
        href="#bear"
        transform="translate(${c} ${f}) scale(${i})"
      />`})}
    ${n.map((r,a)=>{let i=(a-(n.length-1)/2)*(s?27:31);return l`
        <g
          key=${r}
          class="arriving"
          transform="translate(${i} ${s?23:0}) scale(${s?.8:1.05})"
        >
          <use href="#${r}" />
          ${t[r]!==1&&l`<g class="count"><circle cx="10" cy="-10" r="9" /><text x="10" y="-5">${t[r]}</text></g>`}
        </g>
      `})}
  `}function Mc({colour:t,hex:e,spot:o,way:n}){let s=U(null),r=`${lo(o)} scale(${o.size})`,a=U({hex:e,transform:r});return me(()=>{var u;let i=a.current;if(a.current={hex:e,transform:r},i.transform===r||Ec.matches)return;let c=i.hex===e?[]:n.map(h=>`${lo(h)} scale(1)`),f={duration:450+c.length*Ac,easing:"ease-in-out"};(u=s.current)==null||u.animate({transform:[i.transform,...c,r]},f)},[r]),l`<g ref=${s} class="explorer" data-at=${e} style=${{transform:r}}
    ><use class="arriving" href="#explorer-${t}"
  /></g>`}function Ic(t,e,o,n,s){var p;let{x:r,y:a}=R(t,o),{rope:i,fish:c,bear:f}=(p=e.items[o])!=null?p:{},u=["station","camp"].includes(t.hexes[o].kind),h=(n-(s-1)/2)*Math.min(32,60/Math.max(s-1,1));return{x:r+(f?h*.7-15:h),y:a+(u?13:i||c?-6:2),size:s>2?.85:s>1||f?1.05:1.15}}function ba({board:t}){let e=Object.entries(t.hexes).flatMap(([o,n])=>_a(n).slice(0,1).flatMap(([s])=>[-29,29].map(r=>Dc(t,o,s,r))));return l`
    <rect ...${ue(t)} fill="url(#deep)" />
    <path class="flow" d=${e.join("")} />
  `}function wa({board:t}){let e=Object.entries(t.hexes),o=e.filter(([,s])=>s.kind!=="sea"&&s.kind!=="island"),n=l`
    ${Oc(t).map(s=>l`<rect ...${s} />`)}
    ${o.map(([s])=>l`<polygon points=${Be(46)} transform=${Ue(R(t,s))} />`)}
  `;return l`
    <g class="surf">${n}</g>
    <g class="snow">${n}</g>
    ${e.map(([s,r])=>l`<g transform=${Ue(R(t,s))}>${Cc(s,r)}</g>`)}
    <${Uc} board=${t} />
  `}function Cc(t,e){switch(e.kind){case"sea":return l`
        <polygon class="water" points=${Be(50)} />
        ${e.source&&l`<circle class="source" r="33" />`}
        ${_a(e).map(([o,n],s,r)=>Pc(o,n,r.length>1))}
      `;case"island":return Bc(t);case"cliff":return l`<use
        href="#crag"
        transform="scale(${(st(t,1)<.5?-1:1)*1.1} ${.95+st(t,2)*.35})"
      />`;default:return l`
        <polygon class="clearing ${e.kind}" points=${Be(45)} />
        <use href=${e.kind==="camp"?"#tent":"#hut"} y="-8" />
      `}}function Pc(t,e,o){let[n,s]=o?[7,Math.min(7,21/e)]:[10,11],r=o?-19:(e-1)*s/2+n/3,a=Array.from({length:e},(i,c)=>`M${-n} ${r-c*s}l${n} ${-n*.7}l${n} ${n*.7}`);return l`<path
    class="arrows ${o?"fork":""}"
    d=${a.join("")}
    transform="rotate(${xe(t)})"
  />`}function Bc(t){let e=o=>Pe(Array.from({length:12},(n,s)=>ae(Bt,s*30,o*((s%2?1:.88)-st(t,s+o)*.1))));return l`
    <polygon class="shoal" points=${Be(49)} />
    <polygon class="rock-side" points=${e(46)} transform="translate(0 3)" />
    <polygon class="rock" points=${e(46)} />
    <polygon class="snowcap" points=${e(33)} transform="translate(-1 -3)" />
  `}function Uc({board:t}){let e=ue(t),o=Object.keys(t.hexes),[n,s]=[o[0][0],o[o.length-1][0]];return l`
    <g class="labels">
      ${o.map(r=>{let{x:a,y:i}=R(t,r),[c,f]=[r[0],r.slice(1)],u=c===n||c===s,h=u?d(c===n?"board.west":"board.east"):c;return l`
          ${f==="1"&&l`<text class=${u?"country":"column"} x=${a+(u?Math.sign(a-1)*8:0)} y=${e.y+18}>${h}</text>`}
          ${u&&l`<text class="row" x=${c===n?e.x+9:e.x+e.width-9} y=${i+5}>${f}</text>`}
        `})}
    </g>
  `}function Oc(t){let{x:e,y:o,width:n,height:s}=ue(t),r=50*1.3+50/2-2;return[e,e+n-r].map(a=>({x:a,y:o,width:r,height:s}))}function Dc(t,e,o,n){let s=xe(o),r=ae(R(t,e),s+90,n+st(e,n)*8-4),a=ae(r,s,-yt*(.2+st(e,n+1)*.4)),i=ae(r,s+90,7);return`M${Pe([a])}Q${Pe([i,ae(a,s,yt*.8)])}`}function _a(t){var e;return Object.entries((e=t.currents)!=null?e:{})}function Ot({board:t,game:e,colours:o,latest:n,sight:s=ue(t),children:r}){let a=fo(s),i=Ae(()=>l`<${ba} board=${t} />`,[t]),c=Ae(()=>l`<${wa} board=${t} />`,[t,X.language]),f=Ae(()=>l`<${$a} ...${{board:t,game:e,colours:o,latest:n}} />`,[t,e,o]);return l`
    <svg class="sea" viewBox=${a} aria-hidden="true">${i}</svg>
    <svg viewBox=${a} aria-hidden="true">
      <g class="land">${c}</g>
      <g class="pieces">${f}</g>
      <g class="hints">${r}</g>
    </svg>
  `}var fo=({x:t,y:e,width:o,height:n})=>`${t} ${e} ${o} ${n}`;var Lc=Be(48);function va(t,e){let[o,n]=w(()=>new Map);return S(()=>{var s,r,a;for(let i of(a=(r=(s=e.offers)==null?void 0:s.find(({name:c})=>c==="board"))==null?void 0:r.values)!=null?a:[])t.query({type:"show_board",board:i}).then(c=>{c.type==="board"&&n(f=>new Map(f).set(i,c))})},[e]),o}function ka({title:t,board:e}){return l`
    <span class="board-choice">
      <svg viewBox=${e&&fo(ue(e))} aria-hidden="true">
        ${e&&Nc(e)}
      </svg>
      <bdi>${B("board.name",t)}</bdi>${" "}
      <small>${e&&d("board.size",Rc(e))}</small>
    </span>
  `}function Nc(t){return Object.entries(t.hexes).map(([e,{kind:o,currents:n={}}])=>{let s=Object.keys(n);return l`
      <g class="small-${o}" transform=${Ue(R(t,e))}>
        <polygon points=${Lc} />
        ${s.length>1&&s.map(r=>l`<path d="M0 0v-34" transform="rotate(${xe(r)})" />`)}
      </g>
    `})}function Rc(t){let e=Object.values(t.hexes).map(({x:n})=>n),o=new Set(e).size;return{columns:o,rows:e.length/o}}var xa=[2,3,4];function Sa({client:t,server:e}){var h;let[[,o],[n,s]]=[w(""),w("normal")],[r,a]=Re(),[i,c]=w(!1),{me:f}=t.identity;function u(){var g;let{rules:p,board:m}=Ea((g=e==null?void 0:e.offers)!=null?g:[],{}),y={quick_start:!0,start_when_full:!0,hints:!(f&&i)};a(()=>Aa(t,{seats:2,rules:p,board:m,...y},n))}return l`
    <div class="stack">
      ${f?l`<a class="button me" href="?player=${f.number}" onClick=${L}
              ><span class="quiet">${d("lobby.you")}</span
              ><bdi>${f.name}</bdi>${f.games>0&&l`<${Ct} player=${f} />`}</a
            >`:l`<${gt}
              name=${ge()}
              onName=${p=>(Qo(p),o(p))}
            />`}
      <${we}
        legend=${d("new.level")}
        options=${((h=e==null?void 0:e.levels)!=null?h:[]).map(p=>[p,B("level",p)])}
        value=${n}
        onPick=${s}
      />
      ${f&&l`<label class="tick"><input type="checkbox" checked=${i} onChange=${()=>c(!i)} />${d("new.rated")}</label>`}
      <button class="primary" disabled=${r||!t.connected} onClick=${u}>
        ${d("new.bot")}
      </button>
    </div>
  `}function Ta({client:t,server:e}){var y,g;let[[o,n],[s,r]]=[w({}),w(xa[0])],[a,i]=Re(),{offers:c=[]}=e,f=Ea(c,o),u=va(t,e),h=(g=(y=u.get(`${f.board}`))==null?void 0:y.most_seats)!=null?g:1/0,p=Math.min(s,h),m=($,b)=>{var v;return $==="board"?l`<${ka} title=${b} board=${(v=u.get(`${b}`))==null?void 0:v.board} />`:bs($,b)};return l`
    <${pe} class="card" onSend=${()=>i(()=>Aa(t,{seats:p,...f}))}>
      <h2>${d("new.heading")}</h2>
      <${we}
        legend=${d("new.seats")}
        options=${xa.filter($=>$<=h).map($=>[$,$])}
        value=${p}
        onPick=${r}
      />
      ${c.map(({name:$,values:b})=>l`<${we}
            legend=${B("new",$)}
            options=${b.map(v=>[v,m($,v)])}
            value=${f[$]}
            onPick=${v=>n({...o,[$]:v})}
          />`)}
      <button disabled=${a||!t.connected}>${d("new.create")}</button>
    <//>
  `}async function Aa(t,e,...o){let n=await ke(t,ge());return n&&t.make({type:"create",...n,...e},...o)}function Ea(t,e){return Object.fromEntries(t.map(({name:o,values:n})=>{let s=n.find(r=>JSON.stringify(r)===JSON.stringify(e[o]));return[o,s===void 0?n[0]:s]}))}function bs(t,e){return t==="board"?B("board.name",`${e}`):!e||typeof e!="object"?B(`new.${t}`,`${e!=null?e:"none"}`):`${e.seconds/60}`}async function fn(t,e,o){let n=btoa(String.fromCharCode(...new TextEncoder().encode(`:${o}`))),s=await fetch(t,{headers:{Authorization:`Basic ${n}`}}).catch(()=>null);if(!(s!=null&&s.ok))return!1;let r={href:URL.createObjectURL(await s.blob()),download:e};return Object.assign(document.createElement("a"),r).click(),!0}function Ma({order:t,server:e,overview:o}){var m;let[[n,s],[r,a]]=[w(e.name),w("")],[i]=w((m=e.offers)!=null?m:[]),[c,f]=w(!1);async function u(y){f(!1);let g=await t({type:"configure",...y});return f(g),g}async function h(y){await u({password:y})&&(F("password",y),a(""))}function p({name:y,values:g}){var b,v;let $=JSON.stringify((v=(b=e.offers)==null?void 0:b.find(x=>x.name===y))==null?void 0:v.values[0]);return l`<${we}
      legend=${B("new",y)}
      options=${g.map(x=>[x,l`<bdi>${bs(y,x)}</bdi>`])}
      value=${g.find(x=>JSON.stringify(x)===$)}
      onPick=${x=>u({usual:{[y]:x}})}
    />`}return l`
    <${pe} class="with-button" onSend=${()=>u({name:n})}>
      <label class="field"
        >${d("host.server_name")}<input maxlength="60" value=${n} onInput=${J(s)}
      /></label>
      <button disabled=${n===e.name}>${d("menu.rename")}</button>
    <//>
    <${pe} class="with-button" onSend=${()=>h(r)}>
      <label class="field"
        >${d(o.has_password?"host.new_password":"host.password")}<input
          maxlength="200"
          autocomplete="off"
          autocapitalize="off"
          value=${r}
          onInput=${J(a)}
      /></label>
      <button disabled=${!r.trim()}>${d("common.save")}</button>
    <//>
    <div class="actions">
      ${o.has_password&&ie("host.unlock",()=>h(""))}
      <span class="quiet" role="status">${c&&d("host.saved")}</span>
    </div>
    <h2>${d("host.usual")}</h2>
    ${i.map(p)}
  `}function Ia({overview:{disk_bytes:t,free_bytes:e,tables:o,copied_steps:n,abandoned:s}}){let[r,a]=w(!1),i=(u,h=0)=>u.toLocaleString(X.language,{maximumFractionDigits:h}),c=Object.entries({copied_steps:n,abandoned:s}).map(([u,{used:h,cap:p}])=>l`<label class="field"
        >${d(`host.${u}`,{used:i(h),cap:i(p)})}<meter
          value=${h}
          max=${p}
      /></label>`),f=async()=>{var u;return a(!await fn("backup.zip","iceflow-backup.zip",(u=C("host"))!=null?u:""))};return l`
    <h2>${d("host.storage")}</h2>
    <p>
      ${d("host.disk",{tables:i(o),used:i(t/1e6,1),free:i(e/1e9,1)})}
    </p>
    ${c}
    <div class="actions">${O("host.backup",f)}</div>
    <p class=${r?"caution":"quiet"} role="status">
      ${d(r?"host.backup.failed":"host.backup.how")}
    </p>
  `}var zc=["","people","bots","import","abandoned"],Ca=200;function Pa({client:t,order:e,edition:o}){let[[n,s],[r,a]]=[w(""),w([])],i={type:"list_all_tables",token:C("host"),kind:n||void 0},{first:c,games:f,more:u}=Mt(t,i,o),h=f.map(({code:$})=>$),p=h.filter($=>r.includes($));async function m(){for(let $=0;$<p.length;$+=Ca)await e({type:"delete_tables",codes:p.slice($,$+Ca)})}let y=({code:$})=>l`<label class="tick"
      ><input
        type="checkbox"
        aria-label=${d("seating.heading",{code:$})}
        checked=${p.includes($)}
        onChange=${()=>a(p.includes($)?p.filter(b=>b!==$):[...p,$])}
    /></label>`,g=p.length;return l`
    <${we}
      legend=${d("host.show")}
      options=${zc.map($=>[$,d($?`club.kind.${$}`:"club.any")])}
      value=${n}
      onPick=${s}
    />
    <div class="actions">
      ${g<h.length?O("host.tick_all",()=>a(h)):g>0&&O("host.tick_none",()=>a([]))}
      ${g>0&&l`<${Fe} key=${g} label=${d("host.delete",{count:g})} question=${d("host.delete.sure",{count:g})} onConfirm=${m} />`}
    </div>
    ${c&&l`<${Pt} ...${{games:f,more:u}} before=${y} />`}
  `}var Fc=2500;function Ba({client:t,state:{server:e}}){let[[o,n],[s,r]]=[w(""),w(0)],a=Hc(t,s);if((a==null?void 0:a.type)!=="overview"||!e){let u=(a==null?void 0:a.type)==="refused"?`${W(a)} ${d("host.link")}`:d("link.connecting");return l`<${ze} title=${d("lobby.host")}><p class="card">${u}</p><//>`}let i={client:t,edition:s,async order(u){let{type:h}=await t.asHost(u);return r(p=>p+1),h!=="refused"}},c={visitors:l`<${Wc} ...${a} />`,tables:l`<${Pa} ...${i} />`,players:l`<${ma} ...${i} />`,server:l`<${Ma} ...${{...i,server:e,overview:a}} /><${Ia}
        overview=${a}
      />`},f=Object.fromEntries(Object.entries(c).map(([u,h])=>[u,{title:d(`host.${u}`),content:u===(o||"visitors")&&h}]));return l`
    <${ze} title=${d("lobby.host")}>
      <div class="claims" aria-live="polite">
        ${a.claims.map(u=>l`<div key=${u.code} class="offer">
              <span>${d("host.claim",{...u})}</span>
              <${Fe}
                label=${d("host.let_in")}
                question=${d("host.let_in.sure",{...u})}
                onConfirm=${()=>i.order({type:"let_in",code:u.code})}
              />
              ${O("offer.decline",()=>i.order({type:"let_in",code:u.code,agree:!1}))}
            </div>`)}
      </div>
      <${un} ...${{panels:f,picked:o,onPick:n}} />
    <//>
  `}function Hc(t,e){var r;let[o,n]=w(0),s=$e(t,{type:"oversee",token:(r=C("host"))!=null?r:""},`${e} ${o}`);return S(()=>{let a=setTimeout(()=>(s==null?void 0:s.type)==="overview"&&n(o+1),Fc);return()=>clearTimeout(a)},[s]),s}function Wc({visitors:t}){return l`
    <table>
      <thead>
        <tr>
          ${["who","address","where"].map(e=>l`<th scope="col">${d(`host.${e}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${t.map(({name:e,address:o,table:n,connections:s})=>l`
            <tr>
              <th scope="row">
                <bdi>${e!=null?e:d("host.guest")}</bdi>${s>1&&` ×${s}`}
              </th>
              <td><bdi>${o}</bdi></td>
              <td>
                ${n?l`<a class="code player-link" href=${Y(n,!0)} onClick=${L}>${n}</a>`:d("host.no_table")}
              </td>
            </tr>
          `)}
      </tbody>
    </table>
  `}function dn(t,e,o,n){let s=ws(e.width/o,t.width/3,t.width),r=s*t.height/t.width,a=e.x+(e.width-s)*n.x;return _s(t,{x:a,y:e.y+(e.height-r)*n.y,width:s,height:r})}function Ua(t,e,o){let[n,s]=[e.x-o.x*e.width,e.y-o.y*e.height];return _s(t,{...e,x:n,y:s})}function ho(t,e,{x:o,y:n}){return _s(t,{...e,x:o-e.width/2,y:n-e.height/2})}function _s(t,e){return{...e,x:ws(e.x,t.x,t.x+t.width-e.width),y:ws(e.y,t.y,t.y+t.height-e.height)}}var ws=(t,e,o)=>Math.min(Math.max(t,e),o);function Dt({board:t,path:e,to:o,side:n,look:s}){if(!e)return null;let r=e.map(p=>R(t,p));!o&&n&&r.push(ae(r[r.length-1],xe(n),yt*.8));let[a,i]=r,[c,f]=r.slice(-2),u=ae(f,vs(c,f),-26),h=Pe([ae(a,vs(a,i),24),...r.slice(1,-1),u]);return l`
    <g class="course ${s}">
      <polyline class="casing" points=${h} />
      <polyline points=${h} />
      <path d="M0-10 10 8H-10z" transform="${Ue(u)} rotate(${vs(c,f)})" />
    </g>
  `}var vs=(t,e)=>Math.atan2(e.x-t.x,t.y-e.y)*180/Math.PI;var qc=["station","drift"],Gc=["station","airlift","place","move","flee"];function Oa(t,e){return{origin:t,turned:0,fixed:t!==void 0,walkers:e}}function Qe(t,{origin:e,turned:o}){return t.filter(n=>n.to&&n.at===e&&(n.kind!=="place"||n.turned===o))}function bt(t,e){let{origin:o,target:n}=e;return n?Qe(t,e).filter(s=>s.to===n):t.filter(({at:s,kind:r})=>!Gc.includes(r)&&(s===o||!o&&r==="take"))}function Da(t,e){let o=Qe(t,e).map(n=>n.to);return new Set(o.length||e.origin?o:t.map(n=>n.at))}function La(t,e,o){let[n,...s]=Qe(t,e).filter(i=>i.to===o);if(!n)return{selection:jc(t,e,o)};let r=o===e.target;return n.kind==="place"&&r?{selection:mo(e,1)}:s.length===0&&!n.airlift&&(r||qc.includes(n.kind))?{selection:e,play:n}:{selection:{...e,target:o,missed:void 0}}}function mo(t,e){return{...t,turned:(t.turned+e+6)%6,missed:void 0}}function po({origin:t,turned:e,fixed:o,walkers:n}){return{origin:o?t:void 0,turned:e,fixed:o,walkers:n}}function jc(t,e,o){let{origin:n,fixed:s,missed:r,walkers:a}=e;if(o===n)return po(e);let i=(f="")=>(a==null?void 0:a.includes(f))||t.some(({at:u,kind:h})=>u===f&&h==="move"),c=!i(n)||i(o)||o===r;return!s&&c&&t.some(({at:f})=>f===o)?{origin:o,turned:0,walkers:a}:{...e,target:void 0,missed:o}}var Yc=Be(47);function hn({board:t,game:e,choices:o,selection:n,preview:s}){var b,v,x,A;let{origin:r,target:a,turned:i,missed:c}=n,f=Qe(o,n),u=bt(o,n),h=(b=e.decision)==null?void 0:b.drawn,p=r?[]:o.filter(({kind:E})=>E==="move").map(E=>E.at),m=s!=null?s:a?u[0]:void 0,y=m?[m]:u.filter(({side:E})=>E),g=(E,G)=>l`<${lt} ...${{board:t,hex:E}}>${G}<//>`;function $({kind:E,at:G=""}){if(E==="divert")return l`<use class="ghost" href="#bear" y="-8" />`;if(E!=="drift")return null;let{id:de,turned:V}=e.floes[G];return l`<g class="ghost"><${Oe} board=${t} id=${de} degrees=${V*60} /></g>`}return l`
    ${[...new Set(p)].map(E=>g(E,De("ready")))}
    ${(v=e.decision)!=null&&v.at?g(e.decision.at,De("danger")):g(r,De("selected"))}
    ${f.map(E=>{let G=N({aim:!0,picked:E.to===a,chase:E.kind==="divert"});return g(E.to,[$(E),De(G)])})}
    ${h&&g(a,l`<${Oe} board=${t} id=${h.id} degrees=${i*60} /><${it} items=${h.items} />${De("selected")}`)}
    ${y.map(E=>l`<${Dt} board=${t} ...${E} look=${E.kind==="divert"?"chase":""} />`)}
    ${m&&l`<${ks} board=${t} way=${m} />`}
    ${Kc(f,m).map(E=>g(E.to,l`<${xs} ...${E} />`))}
    ${(m!=null&&m.airlift?[(x=m.to)!=null?x:m.at]:(A=m==null?void 0:m.exposed)!=null?A:[]).map(E=>g(E,l`<path
          class="peril"
          d=${ro("warning")}
          transform="translate(28 20) scale(1.3)"
        />`))}
    ${g(c,l`<path class="missed" d=${ro("close")} transform="scale(2)" />`)}
  `}function lt({board:t,hex:e,children:o}){return e?l`<g transform=${Ue(R(t,e))}>${o}</g>`:null}var De=t=>l`<polygon class="ring ${t}" points=${Yc} />`;function ks({board:t,way:{ropes_left:e={},tolls:o={}}}){let n=(s,r,a,i)=>l`<${lt} ...${{board:t,hex:s}}
      ><g class=${r} transform="translate(${a}) scale(0.8)"
        ><circle r="17" /><${it} items=${i} /></g
    ><//>`;return[...Object.entries(e).map(([s,r])=>n(s,"left-behind","-25 18",{rope:r})),...Object.entries(o).map(([s,r])=>n(s,"left-behind toll","27 17",{fish:r}))]}function xs({cost:t={},tolls:e}){var s,r;let o=[...Array((s=t.rope)!=null?s:0).fill("rope"),...Array((r=t.fish)!=null?r:0).fill("fish")],n=o.length*23+20;return l`
    <g class=${N({price:!0,toll:e})} transform="translate(0 -36)">
      <rect x=${-n/2} y="-12" width=${n} height="24" rx="12" />
      <path d="M${7-n/2} 0h7" />
      ${o.map((a,i)=>l`<use href="#${a}" transform="translate(${(i-(o.length-1)/2)*23+6} 0) scale(0.7)" />`)}
    </g>
  `}function Kc(t,e){let o=({cost:r})=>{var a,i;return((a=r==null?void 0:r.rope)!=null?a:0)+((i=r==null?void 0:r.fish)!=null?i:0)},n=t.filter(({kind:r})=>r!=="divert").sort((r,a)=>o(a)-o(r));return[...new Map([...n,...e!=null&&e.to?[e]:[]].map(r=>[r.to,r])).values()].filter(o)}var Vc=[];function Ss({seq:t,board:e,view:o},n){var a,i,c,f,u;let s=(n==null?void 0:n.view.code)===o.code?n:null,r=s?s.steps.length-Math.abs(((a=o.undos)!=null?a:0)-((i=s.view.undos)!=null?i:0)):0;return{seq:t,board:(c=s==null?void 0:s.board)!=null?c:e,view:o,role:(f=s==null?void 0:s.role)!=null?f:{seats:[],owner:!1},steps:(u=s==null?void 0:s.steps.slice(0,Math.max(Math.min(r,o.step_count),0)))!=null?u:[],latest:[],chat:s&&s.view.chat_edition===o.chat_edition?s.chat:[]}}function za({board:t,view:e,steps:o,choices:n}){return{...Ss({type:"snapshot",seq:0,board:t,view:e},null),role:{seats:[0],owner:!1},steps:o,latest:o.slice(-1),offer:{type:"choices",revision:e.revision,choices:n}}}function Fa(t,e){let{steps:o,view:n}=t;switch(e.type){case"diff":{if(e.seq!==t.seq+1)return null;let s=Wa(n,e.patch),r=o.length===n.step_count?e.steps:[],{said:a,news:i=[]}=e,c=s.chat_edition===n.chat_edition?t.chat:[];return{...t,seq:e.seq,heard:a||i.length>0?{news:i,said:a}:t.heard,view:s,steps:s.revision===n.revision?o:[...o,...r].slice(0,s.step_count),latest:s.revision===n.revision?t.latest:e.steps,chat:(a==null?void 0:a.number)===go(t)+1?Na(t,[a]):c}}case"chat":return e.table===n.code?{...t,chat:Na(t,e.lines)}:t;case"steps":return e.table!==n.code||e.after>o.length?t:{...t,steps:[...o,...e.steps.slice(o.length-e.after)].slice(0,n.step_count)};case"role":return{...t,role:e};case"choices":return{...t,offer:e};default:return t}}function Le({offer:t,view:e,role:o}){var r,a,i;let n=(i=(a=(r=e.game)==null?void 0:r.decision)==null?void 0:a.seat)!=null?i:-1;return o.seats.includes(n)&&!e.seats[n].out&&(t==null?void 0:t.revision)===e.revision?t.choices:Vc}function Ha({role:t},e,o){var n;return(n=t.may)==null?void 0:n.find(s=>s.intent===e&&s.seat===o)}var go=({chat:t})=>{var e,o;return(o=(e=t[t.length-1])==null?void 0:e.number)!=null?o:0};function Na(t,e){let o=e.filter(({number:n})=>n>go(t));return[...t.chat,...o].slice(-200)}function Wa(t,e){if(!Ra(e))return e;let o=Ra(t)?{...t}:{};for(let[n,s]of Object.entries(e))s===null?delete o[n]:o[n]=Wa(o[n],s);return o}function Ra(t){return typeof t=="object"&&t!==null&&!Array.isArray(t)}var Jc={rules:2,board:"diomede"},mn={drift:{floes:{I7:[1,0],H4:[2,2],G4:[3,2]},items:{G4:{rope:1}},ours:["J3","J4","J8"],goals:[{kind:"drift",at:"I7"},{kind:"move",at:"J4",to:"I5"},{kind:"end"}]},rope:{floes:{I5:[1,0],H4:[2,2],G4:[3,2]},items:{G4:{rope:1}},ours:["I5","J3","J8"],rucksack:{rope:1},goals:[{kind:"rotate",at:"G4"},{kind:"move",at:"I5",to:"G4"},{kind:"take"}]},swim:{floes:{I5:[1,0],H4:[2,2],G4:[3,1],D4:[4,0]},items:{E5:{fish:1},I5:{rope:1},D4:{bear:1}},ours:["G4","J3","J8"],goals:[{kind:"move",at:"G4",to:"E5"},{kind:"take"},{kind:"draw"},{kind:"place"}]},toll:{floes:{D4:[1,0],C4:[4,0],D7:[5,2],G4:[3,1]},items:{D4:{bear:1}},ours:["E5","J3","J8"],theirs:["D7","J2","J7"],goals:[{kind:"move",at:"E5",to:"C4"}]},bear:{floes:{D4:[4,0],F3:[11,0],D7:[5,2],G4:[3,1]},items:{D4:{bear:1}},ours:["E5","J3","J8"],theirs:["D7","J2","J7"],goals:[{kind:"move",at:"E5",to:"D4"},{kind:"divert"}]},camp:{floes:{B2:[1,0],C6:[8,1],D7:[5,2]},ours:["A3","A7","B2"],theirs:["A8","C6","D7"],goals:[{kind:"drift",at:"B2"},{kind:"move",at:"B4",to:"A4"}]}};function pn(t,e){let{floes:o,items:n={},ours:s,theirs:r=["J2","J6","J7"],rucksack:a={rope:1,fish:1}}=t,i={turn:0,floes:Object.fromEntries(Object.entries(o).map(([c,[f,u]])=>[c,{id:f,turned:u}])),items:n,explorers:[s,r],rucksacks:[{rope:0,fish:0,...a},{rope:1,fish:1}],discards:[]};return{players:[d("name.default"),d("tutorial.rival")],position:i,steps:e,...Jc}}function gn(t,e){let o=Object.entries(e!=null?e:{});return e?t.filter(n=>o.every(([s,r])=>n[s]===r)):[]}function yn(t,e,o=[]){let[n,s]=w(null),[r,a]=w(!1);async function i(c){if(r)return;a(!0);let f=await t.query({type:"rehearse",scene:pn(e,c)});f.type==="rehearsal"&&s(za(f)),a(!1)}return S(()=>{i(o)},[]),{table:n,pending:r,rehearse:i}}var{drift:Xc,rope:Qc,swim:qa,toll:Zc,bear:eu,camp:tu}=mn,ou={goal:{lesson:tu,steps:["drift B2 S"],about:"B4",show:{kind:"move",at:"B4",to:"A4"}},setup:null,turn:null,floes:{lesson:Xc,about:"I6",show:{kind:"drift",at:"I7"}},explorers:{lesson:Qc,steps:["rotate G4 cw"],about:"H4",show:{kind:"move",at:"I5",to:"G4"}},swimming:{lesson:qa,about:"F4",show:{kind:"move",at:"G4",to:"E5"}},toll:{lesson:Zc,about:"D4",show:{kind:"move",at:"E5",to:"C4"}},bears:{lesson:eu,steps:["move E5 D4"],about:"D4",show:{kind:"divert",at:"D4"}},table:null,islands:{lesson:qa,about:"E5"}},nu="†",Ts={x:0,y:0,width:440,height:360};function Ga({client:t}){_e(d("rules.title"));let e=l`<span class="ours-mark">${d("rules.ours")}</span>`,o=n=>l`<p>${n.split(nu).map((s,r)=>[r>0&&e,s])}</p>`;return l`
    <main class="rules">
      <${ce}><h1>${d("rules.title")}</h1><//>
      <div class="quiet">${o(d("rules.about"))}</div>
      ${Object.entries(ou).map(([n,s])=>l`
          <section class=${N({card:!0,illustrated:s})}>
            <div class="stack">
              <h2>${d(`rules.${n}`)}</h2>
              ${Ur(`rules.${n}.text`).map(o)}
            </div>
            ${s&&l`<figure>
                <${su} client=${t} ...${s} />
                <figcaption>${d(`rules.${n}.figure`)}</figcaption>
              </figure>`}
          </section>
        `)}
      <a class="button primary" href="?tutorial" onClick=${L}>${d("lobby.tutorial")}</a>
    </main>
  `}function su({client:t,lesson:e,steps:o,about:n,show:s}){let{table:r}=yn(t,e,o),a={class:"board",style:{"--shape":Ts.width/Ts.height}};if(!(r!=null&&r.view.game))return l`<div ...${a} />`;let{board:i,view:c}=r,[f,u]=[c.game,gn(Le(r),s)],h=ho(ue(i),Ts,R(i,n)),p={origin:s==null?void 0:s.at,target:s==null?void 0:s.to,turned:0};return l`
    <div ...${a}>
      <${Ot} ...${{board:i,game:f,sight:h}} colours=${c.colours} latest=${[]}
        ><${hn} ...${{board:i,game:f,choices:u,selection:p}}
      /><//>
    </div>
  `}function $n({key:t,code:e}){return/^[a-z]$/i.test(t)?t.toLowerCase():t.length===1&&t>"ɏ"&&/^Key[A-Z]$/.test(e)?e[3].toLowerCase():t}var ja="button, a, label, .move-list li, .backdrop";var Ya=new WeakSet,Ka=t=>Ya.has(t);function Va(){let t;function e(n){if(!n.detail||!(n.target instanceof Element))return;let{clientX:s,clientY:r,timeStamp:a}=n,i=n.target.closest(ja),c=t&&a-t.time<800&&Math.hypot(s-t.x,r-t.y)<24;if(c&&Ya.add(n),c&&i&&!ru(t==null?void 0:t.then.get(i),i,s,r)){n.preventDefault(),n.stopPropagation();return}let f=[...document.querySelectorAll(ja)];t={x:s,y:r,time:a,then:new Map(f.map(u=>[u,Ja(u)]))}}function o(n){n.repeat&&n.key==="Enter"&&(n.preventDefault(),n.stopPropagation())}addEventListener("click",e,{capture:!0}),addEventListener("keydown",o,{capture:!0})}var Ja=t=>({box:t.getBoundingClientRect(),job:`${t.getAttribute("aria-label")} ${t.textContent}`});function ru(t,e,o,n){if((t==null?void 0:t.job)!==Ja(e).job)return!1;let{left:s,right:r,top:a,bottom:i}=t.box;return o>=s&&o<=r&&n>=a&&n<=i}var Xa={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},au={n:1,p:-1};function Qa(t,e,o,n){var i;if(n in Xa){let[c,f]=Xa[n],u=String.fromCharCode(o.charCodeAt(0)+c)+(Number(o.slice(1))+f);return t.includes(u)?u:o}let s=au[n];if(!s)return;let r=s>0?t:[...t].reverse(),a=r.indexOf(o)+1;return(i=[...r.slice(a),...r.slice(0,a)].find(c=>e.has(c)))!=null?i:o}var iu=Be(50);function Za({board:t,view:e,game:o,latest:n,choices:s,selection:r,preview:a,onTap:i,camera:c,children:f}){let u=Object.keys(t.hexes),[h,p]=w(u[Math.floor(u.length/2)]),m=U(null),y=Da(s,r),g=Qe(s,r);function $(b){var x;if(b.ctrlKey||b.metaKey||b.altKey)return;let v=Qa(u,y,h,$n(b));if(v)((x=m.current)==null?void 0:x.querySelector(`[data-hex="${v}"]`)).focus(),c.look(R(t,v));else if(b.key==="Enter"||b.key===" ")i(h);else return;b.preventDefault()}return l`
    <div
      class=${N({board:!0,close:c.close})}
      style=${{"--shape":c.sight.width/c.sight.height}}
      ...${c.handlers}
    >
      <${Ot} ...${{board:t,game:o,latest:n}} colours=${e.colours} sight=${c.sight}>
        <${hn} ...${{board:t,game:o,choices:s,selection:r,preview:a}} />${f}
      <//>
      <svg
        ref=${m}
        viewBox=${fo(c.sight)}
        role="group"
        aria-label=${d("board.label")}
        onKeyDown=${$}
      >
        ${u.map(b=>l`
            <polygon
              key=${b}
              class=${N({hex:!0,marked:y.has(b)})}
              data-hex=${b}
              points=${iu}
              transform=${Ue(R(t,b))}
              role="button"
              tabindex=${b===h?0:-1}
              aria-label=${na(t,o,e.seats,b,g.filter(({to:v})=>v===b))}
              onFocus=${()=>p(b)}
              onClick=${v=>i(b,Ka(v))}
            />
          `)}
      </svg>
    </div>
  `}var lu=8,cu={x:.5,y:.5};function ti(t){let[e,o]=w(t),n=U({points:new Map,dragged:!1}).current,s=e.width<t.width;function r(c){var m;let[f,u]=[n.points.get(c.pointerId),As(c)],h=(m=[...n.points].find(([y])=>y!==c.pointerId))==null?void 0:m[1];if(!f||!(h||s)||!n.dragged&&!h&&Es(f,u)<lu)return;n.dragged=!0,n.points.set(c.pointerId,u);let p=c.currentTarget.getBoundingClientRect();if(h){let y=Es(u,h)/Math.max(Es(f,h),1);o(g=>dn(t,g,y,ei(p,h)))}else{let y={x:(u.x-f.x)/p.width,y:(u.y-f.y)/p.height};o(g=>Ua(t,g,y))}}let a=c=>n.points.delete(c.pointerId);return{sight:e,close:s,handlers:{onPointerMove:r,onPointerUp:a,onPointerCancel:a,onPointerLeave:a,onPointerDown(c){n.points.size===0&&(n.dragged=!1),n.points.set(c.pointerId,As(c))},onClickCapture(c){n.dragged&&c.detail&&c.stopPropagation()},onWheel(c){if(!c.ctrlKey&&!s)return;c.preventDefault();let f=ei(c.currentTarget.getBoundingClientRect(),As(c));o(u=>dn(t,u,Math.exp(-c.deltaY/300),f))}},look:c=>o(f=>ho(t,f,c)),showAll:()=>o(t),toggle:c=>o(s?t:ho(t,dn(t,t,2,cu),c))}}var As=t=>({x:t.clientX,y:t.clientY}),Es=(t,e)=>Math.hypot(t.x-e.x,t.y-e.y),ei=(t,{x:e,y:o})=>({x:(e-t.x)/t.width,y:(o-t.y)/t.height});function oi({board:t,drawn:{id:e,card:o},turned:n}){let{items:s}=t.cards[o],r=d("action.in_hand",{floe:co(t,{id:e,turned:n}),items:rt(s)});return l`
    <svg class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${r}>
      <${Oe} board=${t} id=${e} degrees=${n*60} />
      <g transform="translate(93 0) rotate(5)">
        <rect x="-33" y="-45" width="66" height="90" rx="8" />
        <${it} items=${s} />
      </g>
    </svg>
  `}var uu=30;function ni({clocks:t,seat:e,now:o}){let n=t.running===e,s=Math.max(t.left[e]-(n?Math.max(o()-t.since,0):0),0),[,r]=w({});S(()=>{if(!n)return;let i=setTimeout(()=>r({}),s%1e3||1e3);return()=>clearTimeout(i)});let a=Math.ceil(s/1e3);return l`
    <span role="timer" class=${N({clock:!0,running:n,low:a<=uu})}>
      ${`${Math.floor(a/60)}:${`${a%60}`.padStart(2,"0")}`}
    </span>
  `}function si({table:t,game:e,now:o}){let{board:n,view:s}=t;return l`
    <ul class="players">
      ${e.rucksacks.map((r,a)=>{var h,p,m;let i=li(r),c=e.explorers[a],f=c.filter(y=>n.hexes[y].kind==="camp").length,u=a===((m=(h=e.decision)==null?void 0:h.seat)!=null?m:(p=s.result)==null?void 0:p.winner);return l`
          <li class=${N({[`colour-${s.colours[a]}`]:!0,active:u})}>
            <${z} of=${s} seat=${a} />
            <span class="who">
              <${yo} table=${t} seat=${a} />
              ${s.clocks&&!s.seats[a].level&&l`<${ni} clocks=${s.clocks} ...${{seat:a,now:o}} />`}
            </span>
            <span
              class="home"
              role="img"
              aria-label=${d("players.home",{count:f})}
              title=${d("players.home",{count:f})}
            >
              ${c.map((y,g)=>l`<svg class=${g<f?"reached":""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
            </span>
            <span class="rucksack" title=${d("players.rucksack")}>
              ${Array.from({length:n.rucksack_size},(y,g)=>l`<span>${i[g]&&ii(i[g])}</span>`)}
            </span>
          </li>
        `})}
    </ul>
  `}function yo({table:{view:t,role:e},seat:o}){var u;let{kind:n,out:s,lent:r,wins:a=0}=t.seats[o],i=t.status!=="finished"&&!t.online.includes(o),c={lent:r,you:e.seats.includes(o),away:i,bot:n==="bot"},f=s!=null?s:(u=Object.entries(c).find(([,h])=>h))==null?void 0:u[0];return l`
    <span class="name">
      <bdi>${M(t.seats[o])}</bdi>
      ${t.previous&&l`<small class="score" title=${d("players.wins",{count:a})}>${a}</small>`}
      ${f&&l`<small class=${f}>${d(`players.${f}`)}</small>`}
    </span>
  `}function ri({board:t,game:e}){let{rope:o=0,fish:n=0,bear:s=0}=e.supply,r=Object.keys(t.cards).length-e.discards.length;return l`
    <ul class="stock">
      ${Object.entries({floe:e.bag,card:r,rope:o,fish:n,bear:s}).map(([a,i])=>l`<li>
            <span><${oe} name=${a} />${i}</span
            ><small>${d(`stock.${a}`,{count:i})}</small>
          </li>`)}
    </ul>
  `}var ai=({counts:t})=>li(t).map(ii),ii=t=>l`<${oe} name=${t} label=${d(`item.${t}`)} />`;function li(t){return Object.entries(t).flatMap(([e,o])=>Array(o).fill(e)).sort().reverse()}var fu=["move","take","fish"];function ci({table:t,game:e,choices:o,selection:n,onSelect:s,onPreview:r,onPlay:a,onUndo:i}){var v;let{board:c,view:f}=t,u=(v=e.decision)==null?void 0:v.drawn,h=!u&&(n.target||n.origin&&!n.fixed),p=!e.explorer_done&&o.some(({kind:x})=>fu.includes(x));function m(x){let{step:A,kind:E,airlift:G,path:de}=x,[V,Ne]=[`${f.revision} ${A}`,()=>a(x)];if(E==="end"&&p)return l`<${Fe}
        key=${V}
        step=${A}
        label=${d("action.end")}
        question=${d("action.end.early")}
        onConfirm=${Ne}
      />`;let le=!G&&(n.target||E==="take"&&e.explorer_done||o.length===1),[H,Z]=[()=>de&&r(x),()=>de&&r()];return l`
      <button
        key=${V}
        class=${N({primary:le,grave:G})}
        data-step=${A}
        onClick=${Ne}
        onPointerEnter=${H}
        onPointerLeave=${Z}
        onFocus=${H}
        onBlur=${Z}
      >
        <${du} ...${{board:c,game:e,choice:x}} />
      </button>
    `}let y=(x,A)=>l`<${ne}
      class="square"
      glyph=${x}
      label=${d(`action.turn.${x}`)}
      onClick=${()=>s(mo(n,A))}
    />`,[g,$,b]=h?["close","action.cancel",()=>s(po(n))]:["undo","action.undo",i];return!u&&!b&&o.length===0?null:l`
    <div class="controls">
      <div class="actions">
        ${u&&l`<${oi} board=${c} drawn=${u} turned=${n.turned} />`}
        ${u&&o.length>0&&[y("ccw",-1),y("cw",1)]}
        ${bt(o,n).map(m)}
      </div>
      ${b&&l`<button key=${$} class="plain way-back" onClick=${b}><${K} name=${g} />${d($)}</button>`}
    </div>
  `}function du({board:t,game:e,choice:o}){let{kind:n,at:s="",to:r,side:a,spin:i,turned:c=0,cost:f={},gain:u={},airlift:h}=o,p=i!=null?i:a&&!r?"off":void 0,m=(y,g)=>Object.keys(g).length>0&&l`<span class="tag">${y}<${ai} counts=${g} /></span>`;return l`
    ${h&&l`<${K} name="warning" />`}
    ${a&&l`<${K} name="arrow" turned=${xe(a)} />`}
    ${i&&l`<svg class="icon" viewBox="-50 -50 100 100" aria-hidden="true"><${Oe} board=${t} id=${e.floes[s].id} degrees=${c*60} /></svg>`}
    ${n==="draw"&&l`<${oe} name="floe" />`}
    ${d(p?`action.${n}.${p}`:`action.${n}`,{at:s,to:r})}
    ${m("−",f)}${m("+",u)}
  `}var Lt=t=>document.querySelector(t),ui=()=>{var t;return(t=Lt('.hex[tabindex="0"]'))==null?void 0:t.focus()};function fi({selection:t,onSelect:e,onUndo:o}){let n=U(!1),s=U(null);me(()=>{var c;let r=document.activeElement===document.body&&!((c=s.current)!=null&&c.isConnected);n.current&&r&&ui();function a(f){var p;if(n.current=!0,f.target instanceof Element&&f.target.closest("input")||Lt("dialog")||f.ctrlKey||f.metaKey||f.altKey)return;let h={Escape:()=>e(po(t)),r:()=>Lt(".in-hand")&&e(mo(t,f.shiftKey?-1:1)),u:o,e:()=>{var m;return(m=Lt('[data-step="end"]'))==null?void 0:m.click()},a:()=>{var m,y;return(y=(m=Lt(".actions .primary"))!=null?m:Lt(".decision button, .decision a"))==null?void 0:y.focus()},b:ui};(p=h[$n(f)])==null||p.call(h)}let i=[["focusin",()=>s.current=document.activeElement],["keydown",a],["pointerdown",()=>n.current=!1]];return i.forEach(([f,u])=>addEventListener(f,u,!0)),()=>i.forEach(([f,u])=>removeEventListener(f,u,!0))})}function di({preview:t,why:e,words:o,...n}){var p,m,y;let{table:s,game:r,choices:a,selection:i}=n,c=(y=(p=r.decision)==null?void 0:p.seat)!=null?y:(m=s.view.result)==null?void 0:m.winner,[f,u]=o!=null?o:mu(n),h=e||sa(t!=null?t:i.target?bt(a,i)[0]:void 0);return l`
    <div class="prompt">
      ${c===void 0?l`<${oe} name="floe" />`:l`<${z} of=${s.view} seat=${c} />`}
      <p role="status">
        <strong>${f}</strong> ${h&&!o?"":u}${" "}
        ${h&&l`<span class="caution">${h}</span>`}
      </p>
      ${r.decision&&!r.decision.at&&!r.setup&&!h&&!o&&l`<${hu} game=${r} />`}
    </div>
  `}function hu({game:t}){return l`
    <ul class="owed">
      ${Object.entries({floe:t.floe_done,explorer:t.explorer_done}).map(([e,o])=>l`
          <li class=${N({must:e==="floe"&&!o,done:o})}>
            ${o&&l`<${K} name="done" />`}${d(`owed.${e}.${o}`)}
          </li>
        `)}
    </ul>
  `}function mu({table:{view:t,role:e},game:o,choices:n,selection:s}){let{decision:r}=o;if(!r)return la(t);let a=M(t.seats[r.seat]);if(!e.seats.includes(r.seat)||t.seats[r.seat].out)return[d(`prompt.theirs.${r.kind}`,{name:a,at:r.at}),e.seats.length?"":d("prompt.watching")];let i=r.at?"prompt.bear":"prompt.ours";return[d(e.seats.length>1?`${i}.named`:i,{name:a,at:r.at}),n.length?d(pu(o,r,n,s),{at:s.origin}):""]}function pu(t,e,o,n){if(n.target){if(e.kind==="place")return"advice.turn_floe";let r=bt(o,n);return r.length===1?"advice.confirm":r.some(({kind:a})=>a==="divert")?"advice.bear.either":"advice.prices"}let s=r=>o.some(({kind:a})=>a===r);return e.kind==="bear"&&s("divert")!==s("flee")?s("flee")?"advice.bear.flee":"advice.bear.divert":e.kind!=="turn"?`advice.${e.kind}`:n.origin?Qe(o,n).some(({kind:r})=>r==="move")?"advice.explorer":"advice.selected":o.length===1&&s("end")?"advice.end":s("end")?s("move")?"advice.explorer_left":"advice.last":t.explorer_done?s("take")?"advice.take_first":"advice.floe_left":s("move")?"advice.both":"advice.floe_left"}var gu=({x:t,y:e,width:o,height:n})=>({x:t+o/2,y:e+n/2});function bn({table:t,game:e,latest:o,choices:n,player:s,now:r,top:a,waiting:i=n.length>0,advised:c,words:f,extras:u,marks:h,children:p}){var No,Ro,Qt,Zt,eo;let{board:m,view:y}=t,g=e.explorer_done?[]:e.explorers[e.turn],$={revision:y.revision,selection:Oa((No=e.decision)==null?void 0:No.at,g)},[b,v]=w($),{selection:x,preview:A,why:E}=b.revision===y.revision&&n.length?b:$,G=re=>v({...$,selection:re}),de=re=>v({...$,selection:x,why:E,preview:re}),V=re=>s.play(re.step),Ne=U(!1);async function le(re,ee){if(n.length===0||ee&&Ne.current)return;let{play:be,selection:Ge}=La(n,x,re);if(Ne.current=!!be,be)return V(be);if(G(Ge),!Ge.missed)return;let zo=await s.explain(Ge.origin,re);v(zn=>zn.selection===Ge?{...zn,why:zo}:zn)}S(()=>{var re;(c==null?void 0:c.kind)==="place"&&G({...$.selection,target:c.to,turned:(re=c.turned)!=null?re:0})},[c]);let H=ti(Ae(()=>ue(m),[m])),{kind:Z,at:j}=(Ro=e.decision)!=null?Ro:{};S(()=>{Z==="bear"&&j?H.look(R(m,j)):Z!=="turn"&&n.length>0&&H.showAll()},[Z,j,n.length>0]);let ut=(Qt=e.explorers[t.role.seats[0]])!=null?Qt:[],Oo=(eo=(Zt=x.origin)!=null?Zt:j)!=null?eo:ut.find(re=>m.hexes[re].kind!=="camp"),Jt=l`<${ne}
    glyph=${H.close?"shrink":"magnify"}
    label=${d(H.close?"board.shrink":"board.magnify")}
    onClick=${()=>H.toggle(Oo?R(m,Oo):gu(H.sight))}
  />`,Xt=n.length===1&&n[0].kind==="end"&&!s.undo,Do=U(-1);S(()=>{!Xt||s.pending||Do.current===y.revision||(Do.current=y.revision,V(n[0]))},[Xt,s.pending,y.revision]),fi({selection:x,onSelect:G,onUndo:s.undo});let Lo={table:t,game:e,choices:n,selection:x};return l`
    <main class="match" data-revision=${y.revision} aria-busy=${s.pending}>
      ${a(Jt)}
      <div class=${N({"board-area":!0,crowded:y.seats.length>2})}>
        <${Za}
          ...${{board:m,view:y,game:e,latest:o,choices:n,selection:x,preview:A,onTap:le,camera:H}}
          >${h(x)}<//
        >
      </div>
      <section class=${N({decision:!0,ours:i})}>
        <${di} ...${{...Lo,preview:A,why:E,words:f}} />
        <${ci} ...${{...Lo,onSelect:G,onPreview:de,onPlay:V}} onUndo=${s.undo} />
        ${u}
      </section>
      <${si} ...${{table:t,game:e,now:r}} />
      <${ri} board=${m} game=${e} />
      ${p}
    </main>
  `}var $o=Object.entries(mn),hi=t=>`?tutorial=${t+1}`;function mi({client:t,lesson:e}){_e(d("tutorial.title"));let o=Number(e)-1 in $o?Number(e)-1:0;return l`<div class="tutorial"><${yu} key=${o} ...${{client:t,number:o}} /></div>`}function yu({client:t,number:e}){let[o,n]=$o[e],{table:s,pending:r,rehearse:a}=yn(t,n),i=(g,$,b)=>l`<${ne}
      glyph=${g}
      label=${d($)}
      disabled=${!(b in $o)}
      onClick=${()=>je(hi(b))}
    />`,c=()=>l`<${ce}
      tools=${[i("first","tutorial.back",e-1),i("last","tutorial.skip",e+1)]}
      ><h1>${d("tutorial.title")}</h1>
      <span class="quiet">${e+1} / ${$o.length}</span><//
    >`;if(!(s!=null&&s.view.game))return l`<main class="anteroom">${c()}</main>`;let f=s.steps.map(({step:g})=>g),u=s.steps.filter(({seat:g})=>g!==void 0).length,h=n.goals[u],p={pending:r,play:g=>a([...f,g]),undo:h&&s.view.may_undo===0?()=>a(f.slice(0,-1)):void 0,async explain(g,$){let b=await t.query({type:"explain",scene:pn(n,f),at:g,to:$});return b.type==="refused"?W(b):d("tutorial.later")}},m=({origin:g})=>!g&&l`<${lt} board=${s.board} hex=${h==null?void 0:h.at}>${De("beckon")}<//>`,y=e+1<$o.length?l`<button class="primary" onClick=${()=>je(hi(e+1))}>
          ${d("tutorial.next")}
        </button>`:l`<a class="button primary" href="./" onClick=${L}>${d("tutorial.play")}</a
          ><a class="button" href="?rules" onClick=${L}>${d("lobby.rules")}</a>`;return l`
    <${bn}
      ...${{player:p,top:c,marks:m}}
      table=${{...s,view:{...s.view,online:[0,1]}}}
      game=${s.view.game}
      latest=${s.latest}
      choices=${gn(Le(s),h)}
      now=${Date.now}
      words=${[d(`lesson.${o}`),d(`lesson.${o}.${h?u+1:"done"}`)]}
      extras=${!h&&l`<div class="actions">${y}</div>`}
    />
  `}function pi({client:t,state:e,refused:o}){let[n,s]=w("");return l`
    <main class="anteroom">
      <${ce} atHome
        ><h1>${d("title")}</h1>
        <${en}
      /><//>
      <${pe} class="card" onSend=${()=>t.tryPassword(n)}>
        <p role="alert">${$u(e,o)}</p>
        <label class="field"
          >${d("door.password")}<input
            type="password"
            required
            autocomplete="current-password"
            value=${n}
            onInput=${J(s)}
        /></label>
        <button class="primary">${d("door.enter")}</button>
      <//>
    </main>
  `}function $u({unreachable:t,password:e},o){return t?d("door.unreachable"):e==="checking"?d("door.checking"):o.code==="wrong_password"&&!e?d("door.changed"):W(o)}function gi({client:t}){let e=U(null),[o,n]=w(null),[s,r]=Re();async function a(c){n(null);let f=await t.importRecord(c);return typeof f=="string"?f:(n(f),null)}function i({currentTarget:c}){var u;let[f]=(u=c.files)!=null?u:[];c.value="",f&&r(()=>a(f))}return l`
    <button disabled=${s||!t.connected} onClick=${()=>{var c;return(c=e.current)==null?void 0:c.click()}}>
      ${d(s?"lobby.importing":"lobby.import")}
    </button>
    <input ref=${e} type="file" accept=".json,.txt" hidden onChange=${i} />
    ${o&&l`<p class="caution" role="alert">${W(o)}</p>`}
  `}var bu=5,wu=25;function yi(t){let[e,o]=w(so);return["mine","open","playing","finished"].map(n=>l`<${_u} key=${n} ...${{...t,which:n,ours:e,onOurs:o}} />`)}function _u({client:t,which:e,edition:o,ours:n,onOurs:s}){let[r,a]=w(bu),[{tables:i,more:c},f]=w({tables:[],more:!1});S(()=>{let h=!0;return(e==="mine"?$i(t):vu(t,e,r)).then(p=>{h&&f(p),h&&e==="mine"&&s(p.tables.map(({code:m})=>m))}),()=>{h=!1}},[o,r]);let u=i.filter(({code:h})=>e==="mine"||!n.includes(h));return u.length===0?e==="open"?l`<p class="quiet">${d("lobby.none")}</p>`:null:l`
    <h3>${d(`lobby.${e}`)}</h3>
    <ul>
      ${u.slice(0,r).map(h=>l`<${ku} key=${h.code} table=${h} ours=${e==="mine"} />`)}
    </ul>
    ${(c||u.length>r)&&l`<button class="plain" onClick=${()=>a(r+wu)}>${d("lobby.more")}</button>`}
  `}async function $i(t){var n;let{tables:e}=await t.tables({codes:so(),token:(n=t.identity.me)==null?void 0:n.token}),o=e.filter(({code:s,rematch:r})=>r&&Me(s).length>0&&Me(r).length===0);for(let{code:s,rematch:r=""}of o){for(let a of Me(s).reverse())ot(r,a);mt(r,!0)}return o.some(({rematch:s=""})=>Me(s).length>0)?$i(t):{tables:e.sort((s,r)=>+!!s.result-+!!r.result),more:!1}}async function vu(t,e,o){let{tables:n,more:s}=await t.tables({status:e});for(;s&&n.length<o;){let r=await t.tables({status:e,before:n[n.length-1].number});[n,s]=[[...n,...r.tables],r.more]}return{tables:n,more:s}}function ku({table:t,ours:e}){let{code:o,seats:n,result:s}=t,r=s?0:n.filter(({kind:i})=>i==="empty").length,a=s?"see":e?"return":r?"join":"watch";return l`
    <li>
      <a href=${Y(o)} onClick=${L}>
        <span class="code">${o}</span>
        <span class="names">
          ${n.map((i,c)=>i.name&&l`<span class=${c===(s==null?void 0:s.winner)?"winner":""}><${z} of=${t} seat=${c} /><bdi>${M(i)}</bdi></span>`)}
          ${r>0&&l`<span class="quiet">${d("lobby.empty",{count:r})}</span>`}
        </span>
        <span class="verb">${d(`lobby.${a}`)}</span>
      </a>
    </li>
  `}var xu=["explorer-0","explorer-1","explorer-2","explorer-3","bear"];function bi({client:t,state:{server:e,lobbyEdition:o}}){_e(d("title"));let n=(s,r)=>l`<a class="button" href="?${s}" onClick=${L}
      ><${K} name=${r} />${d(`lobby.${s}`)}</a
    >`;return l`
    <main class="lobby">
      <${ce} atHome><${en} /><//>
      <div class="masthead">
        <div class="parade">${xu.map(s=>l`<${oe} name=${s} />`)}</div>
        <h1>${d("title")}</h1>
        <p>${d("lobby.tagline")}</p>
      </div>
      <div class="column">
        <section class="card">
          <${Sa} client=${t} server=${e} />
          <nav class="actions">
            ${n("tutorial","play")}${n("rules","book")}${n("tv","screen")}
          </nav>
        </section>
        <section class="card tables">
          <h2>${e?d("lobby.tables",{server:e.name}):d("link.connecting")}</h2>
          ${e&&l`<${yi} client=${t} edition=${o} />`}
          <nav class="actions" aria-label=${d("lobby.past")}>
            ${n("history","clock")}${n("ratings","podium")}${C("host")&&n("host","key")}
          </nav>
          <${gi} client=${t} />
          ${e&&!t.identity.me&&l`<${sn} client=${t} />`}
        </section>
      </div>
      <div class="column">
        ${e&&l`<${Ta} client=${t} server=${e} />`}
        ${e&&l`<section class="card"><${Xe} label=${d("lobby.invite")} link=${ye(e,"./")} /></section>`}
      </div>
      <footer>${d("lobby.credit")}</footer>
    </main>
  `}var Ms=!1,wi=()=>Ms;function wn({view:{code:t,chat_count:e=0}}){let[o,n]=w(()=>{var r;return Number((r=C(`read.${t}`))!=null?r:0)}),s=()=>e>o&&(F(`read.${t}`,`${e}`),n(e));return[Math.max(e-o,0),s]}function _n({client:t,table:{view:e,role:o,chat:n},onSeen:s}){let[r,[a,i]]=[U(null),w(!1)];S(()=>{let g=new IntersectionObserver($=>i(Ms=$[$.length-1].isIntersecting));return r.current&&g.observe(r.current),()=>(g.disconnect(),Ms=!1)},[]),S(()=>{a&&s()},[a,e.chat_count]);let c=t.may("mute"),[[f,u],[h,p]]=[w(""),w(ge)],m=o.seats.length===0&&!ge();async function y(){if(!f.trim()||m&&!await ke(t,h))return;u(""),await t.act({type:"say",text:f,name:nn(ge())})||u($=>$||f)}return l`
    <div class="lines chat" role="log" tabindex="0" aria-label=${d("chat.title")}>
      <div>
        ${n.length===0&&l`<p>${d("chat.none")}</p>`}
        ${n.map(({number:g,name:$,text:b,colour:v})=>l`
            <p key=${g}>
              ${v===void 0?l`<${K} name="eye" />`:l`<${oe} name="explorer-${v}" />`}
              <span><bdi class="speaker">${$}</bdi> <bdi>${b}</bdi></span>
              ${v===void 0&&c&&l`<${ne} glyph="silence" label=${d("chat.mute",{name:$})} onClick=${()=>c({line:g})} />`}
            </p>
          `)}
      </div>
    </div>
    <${pe} class="with-button" onSend=${y}>
      ${m&&f&&l`<${gt} name=${h} onName=${p} />`}
      <input
        ref=${r}
        value=${f}
        onInput=${J(u)}
        maxlength="500"
        enterkeyhint="send"
        aria-label=${d("chat.say")}
        placeholder=${d("chat.say")}
      />
      <button>${d("chat.send")}</button>
    <//>
  `}var Su=["starts","time","draw_lapsed"],Tu=6e3,Au=2;function _i({table:t}){let[e,o]=w([]);return S(()=>{if(!(t!=null&&t.heard))return;let{view:n,role:s,seq:r,heard:a}=t,c=a.news.filter(({kind:u,seat:h=-1})=>!s.seats.includes(h)||Su.includes(u)).map(u=>ia(n,u)).filter(Boolean);a.said&&!wi()&&c.push(d("plain.says",{...a.said}));let f=c.map((u,h)=>({text:u,key:`${r} ${h}`}));o(u=>[...u,...f].slice(-Au)),setTimeout(()=>o(u=>u.filter(h=>!f.includes(h))),Tu)},[t==null?void 0:t.heard]),l`<div class="news-flash" aria-live="polite">
    ${e.map(({text:n,key:s})=>l`<p key=${s}><bdi>${n}</bdi></p>`)}
  </div>`}function vi(t,{view:e,role:{seats:o}}){let[n,s]=w(null),r=e.result&&o.length===1?o[0]:void 0;return S(()=>{r!==void 0&&t.query({type:"review",table:e.code,seat:r}).then(a=>a.type==="debrief"&&s(a))},[r]),n&&r!==void 0?{client:t,view:e,seat:r,debrief:n}:null}function ki({client:t,view:e,seat:o,debrief:{next_level:n="",stand_ins:s=[]}}){let[r,a]=Re(),c={type:"create",...{...e.options,starter:"chosen",start_when_full:!0},seats:e.seats.length,name:e.seats[o].name},f=()=>a(()=>t.make(c,...s.map(()=>n)));return l`<button class="primary" disabled=${r||!t.connected} onClick=${f}>
    ${d("coach.next",{level:B("level",n)})}
  </button>`}function xi({client:t,view:e,seat:o,debrief:{worst:n,stand_ins:s=[]}}){let[r,a]=Re(),{name:i}=e.seats[o],c={type:"branch",table:e.code,step_count:n==null?void 0:n.step_count,name:i,seat:o},f=()=>a(()=>t.make(c,...s));return l`
    ${n&&l`<div class="offer debrief"><span>${d("coach.worst",{...n})}</span><button disabled=${r||!t.connected} onClick=${f}>${d("coach.retry")}</button></div>`}
  `}function Si({client:t,table:{view:e},watching:o,review:n}){let{code:s,rematch:r}=e,[a,i]=w(!1);S(()=>{a&&r&&je(Y(r))},[a,r]);let c=async()=>i(await t.act({type:"rematch"})),f=!r&&(n==null?void 0:n.debrief.next_level);return l`
    <div class="actions">
      ${f&&l`<${ki} ...${n} />`}
      ${r?l`<a class="button primary" href=${Y(r,o)} onClick=${L}
              >${d("ending.next")}</a
            >`:t.may("rematch")&&l`<button class=${f?"":"primary"} onClick=${c}>
              ${d("ending.rematch")}
            </button>`}
      <a class="button" href="./" onClick=${L}>${d("ending.lobby")}</a>
      <${bo} code=${s} />
    </div>
    <${Is} view=${e} />
    ${n&&l`<${xi} ...${n} />`}
  `}function Is({view:t}){let{places:e=[],seats:o}=t,s=e.map((r,a)=>a).sort((r,a)=>e[r]-e[a]).map(r=>{let a=l`<bdi>${M(o[r])}</bdi>`,{player:i}=o[r];return l`<li>
      <strong>${d(`place.${e[r]}`)}</strong><${z} of=${t} seat=${r} />
      ${i?l`<a class="player-link" href="?player=${i}" onClick=${L}>${a}</a>`:a}
    </li>`});return s.length>0&&l`<ol class="places" aria-label=${d("ending.places")}>
      ${s}
    </ol>`}function bo({code:t}){let[e,o]=[`tables/${t}/record.json`,`iceflow-${t}.json`];async function n(s){let r=C("password");r&&(s.preventDefault(),await fn(e,o,r)||open(e))}return l`<a class="button" download=${o} ...${{href:e,onClick:n}}>${d("table.record")}</a>`}function Ti({board:t,game:e,line:o,look:n="advised"}){let s=(f,u)=>l`<${lt} ...${{board:t,hex:f}}>${u}<//>`,r=o.filter(({kind:f})=>f!=="end");function a({kind:f,at:u="",to:h,turned:p}){let m=e.floes[u];if(!m||!["drift","rotate"].includes(f))return null;let y=l`<${Oe}
      board=${t}
      id=${m.id}
      degrees=${(p!=null?p:m.turned)*60}
    />`;return f==="drift"?s(h,l`<g class="ghost">${y}</g>`):s(u,l`<g class="turned ${n}" transform="translate(34 38)"
        ><circle r="31" /><g transform="scale(0.55)">${y}</g></g
      >`)}function i(f){let{at:u,to:h,path:p,spin:m,gain:y}=f;return p?l`<${Dt} board=${t} ...${f} look=${n} />`:s(h!=null?h:u,[!y&&De(n),y&&l`<g class="gained ${n}" transform="translate(-27 24) scale(0.85)"
          ><circle r="19" /><${it} items=${y}
        /></g>`,m&&l`<path
          class="spin"
          d=${ro(m==="cw"?"cw":"ccw")}
          transform="translate(34 38) scale(1.2)"
        />`])}function c({at:f,to:u,gain:h},p){let m=r.slice(0,p).filter($=>!$.gain&&$.at===f).length,[y,g]=h?[-44,8]:[-34+24*m,-24-12*m];return s(f!=null?f:u,l`<g class="order ${n}" transform="translate(${y} ${g})"
        ><circle r="14" /><text y="7">${p+1}</text></g
      >`)}return l`
    <g class="plan">
      ${r.map(f=>f.kind==="drift"&&a(f))}
      ${r.map(f=>f.kind==="rotate"&&a(f))} ${r.map(i)}
      ${r.map(f=>l`<${ks} board=${t} way=${f} />`)}
      ${r.map(f=>{var u,h;return Object.keys((u=f.cost)!=null?u:{}).length>0&&s((h=f.to)!=null?h:f.at,l`<${xs} ...${f} />`)})}
      ${r.length>1&&r.map(c)}
    </g>
  `}function Ai({board:t,colours:e,steps:o}){return o.map(({kind:n,seat:s=0,at:r,to:a,side:i,path:c})=>{let f=`trail colour-${e[s]}`,u=c!=null?c:r&&(a||i)?[r,a!=null?a:[]].flat():void 0;return u?l`<${Dt} ...${{board:t,to:a,side:i,look:f}} path=${u} />`:l`<${lt} board=${t} hex=${n==="take"?void 0:a!=null?a:r}
      >${De(f)}<//
    >`})}var Eu=[784,1175],Ei,Mu=(Ei=window.AudioContext)!=null?Ei:Reflect.get(window,"webkitAudioContext"),wo;for(let t of["click","keydown"])addEventListener(t,()=>(wo!=null?wo:wo=new Mu).resume(),{capture:!0});function Mi(){let t=wo;!t||X.sound==="off"||Eu.forEach((e,o)=>{let n=t.currentTime+o*.12,[s,r]=[t.createOscillator(),t.createGain()];s.frequency.value=e,r.gain.setValueAtTime(.15,n),r.gain.exponentialRampToValueAtTime(.001,n+.5),s.connect(r),r.connect(t.destination),s.start(n),s.stop(n+.5)})}var Iu=["opens","prepares"];function Ii(t,{view:e,steps:o},n,s){var p,m,y;let[r,a]=w(null),i=((p=r==null?void 0:r.answer)==null?void 0:p.type)==="advice"?r.answer:void 0,c=n-((m=r==null?void 0:r.count)!=null?m:0),f=i&&c>0&&c<i.steps.length&&o.slice(n-c,n).every(({step:g},$)=>g===i.steps[$].step),u=r&&r.undos===e.undos&&(c===0||f);async function h(){let g={count:n,undos:e.undos};a(g);let $=await t.query({type:"advise",table:e.code,step_count:n});a(b=>b===g?{...g,answer:$}:b)}return S(()=>{r&&!u&&a(null)},[r,u]),S(()=>{s&&h()},[s&&n]),{ask:h,asked:!!u,answer:u?r.answer:void 0,done:c,line:u&&((y=i==null?void 0:i.choices)==null?void 0:y.slice(c))||[]}}function Ci({table:{board:t,view:e},game:o,advice:{ask:n,asked:s,answer:r,done:a},label:i}){let c=U(null);S(()=>{var u;r&&((u=c.current)==null?void 0:u.scrollIntoView({block:"nearest"}))},[r]);function f(){if((r==null?void 0:r.type)==="refused")return W(r);if((r==null?void 0:r.type)!=="advice")return d("study.thinking");let u=r.steps.slice(a).map(h=>{var p,m;return aa(t,h,(m=(p=o.decision)==null?void 0:p.drawn)==null?void 0:m.id)});return l`${d("study.advice",{steps:u.join(d("list.clause"))})}${" "}<strong
        >${Cu(e,r.merits)}</strong
      >`}return s?l`<p ref=${c} class="advice" aria-live="polite">${f()}</p>`:l`<button onClick=${n}>${i}</button>`}function Cu({seats:t},e=[]){let o=e.filter(({kind:n})=>B("merit",n)!==n).map(({kind:n,to:s,seat:r=0,items:a})=>d(`merit.${n}${Iu.includes(n)&&!a?".free":""}`,{to:s,name:M(t[r]),items:rt(a!=null?a:{})}));return o.length?d("coach.why",{merits:o.join(d("coach.and"))}):d("coach.no_merit")}var vn=(t,e)=>Math.max(t.filter(o=>o.step_count<=e).length-1,0),Nt=(t,e)=>t.slice(0,e+1).filter(({seat:o})=>o!==void 0).length,kn=(t,{percents:e=[]})=>ve(e.map((o,n)=>`${M(t.seats[n])} ${o}%`));var[Cs,wt,Pi,Ps,Bs]=[300,84,30,9,14],Pu=7;function Bi({view:t,analysis:{standings:e,turning_points:o},count:n,onPick:s}){var y;let r=e.length-1,a=g=>g/(r||1)*Cs,i=g=>(1-g)*wt,c=vn(e,n),f=a(1),u=(y=[1,2,5,10,20,50,100].find(g=>r/g<=Pu))!=null?y:100,h=e.flatMap(({seat:g},$)=>g!==void 0&&Nt(e,$)%u===0?$:[]);function p(g){var A;let $=e.map(E=>E.step_count),[b,v]=[$.filter(E=>E<n).pop(),$.find(E=>E>n)],x={ArrowLeft:b,ArrowDown:b,ArrowRight:v,ArrowUp:v,Home:$[0],End:$[r]};g.key in x&&(g.preventDefault(),s((A=x[g.key])!=null?A:n))}let m=g=>l`
    <g class="colour-${t.colours[g]}">
      <polyline
        points=${e.map(({chances:$},b)=>`${a(b)},${i($[g])}`).join(" ")}
      />
      <use
        href="#explorer-${t.colours[g]}"
        transform="translate(${a(c)} ${i(e[c].chances[g])+2}) scale(0.36)"
      />
    </g>
  `;return l`
    <svg
      class="chart"
      viewBox="${-Pi} ${-Ps} ${Cs+Pi+Ps} ${wt+Ps+Bs}"
      role="slider"
      tabindex="0"
      aria-valuemin="0"
      aria-valuemax=${r}
      aria-valuenow=${c}
      aria-valuetext="${d("study.after",{turn:Nt(e,c)})}: ${kn(t,e[c])}"
      onKeyDown=${p}
      aria-label=${d("study.chart")}
    >
      ${e.map(({step_count:g,seat:$},b)=>$!==void 0&&o.includes(g)&&l`<rect class="turning" x=${a(b-1)} width=${f} height=${wt} />`)}
      ${[0,.5,1].map(g=>l`<path class="level" d="M0 ${i(g)}H${Cs}" /><text x="-6" y=${i(g)+3}>${g*100}%</text>`)}
      <text x="-6" y=${wt+Bs-2}>${d("study.turn")}</text>
      ${h.map(g=>l`<text class="tick" x=${a(g)} y=${wt+Bs-2}>${Nt(e,g)}</text>`)}
      <path class="now" d="M${a(c)} 0V${wt}" />
      ${t.seats.map((g,$)=>m($))}
      ${e.map(({step_count:g},$)=>l`<rect class="target" x=${a($)-f/2} width=${f} height=${wt} onClick=${()=>s(g)} />`)}
    </svg>
    <ul class="legend">
      ${t.seats.map((g,$)=>{var b;return l`<li><${z} of=${t} seat=${$} /><bdi>${M(g)}</bdi>${(b=e[c].percents)==null?void 0:b[$]}%</li>`})}
    </ul>
  `}function Ui(t,{view:e}){var a,i;let[o,n]=w(null),s=!!t.may("analyse"),r=e.seats.filter(c=>c.out).length;return S(()=>{var c;!s||(c=e.game)!=null&&c.setup||t.query({type:"analyse",table:e.code}).then(f=>f.type==="analysis"&&n(f))},[s,(a=e.game)==null?void 0:a.turn,(i=e.game)==null?void 0:i.setup,e.status,r,t.state.server]),s&&(o!=null&&o.standings.length)?o:null}function Oi({view:t,analysis:{standings:e},count:o}){var r;let n=e[vn(e,o)];if(t.result&&o===t.step_count&&t.result.reason!=="unfinished")return l`<div class="chances" />`;let s=`${d("study.chances")}: ${kn(t,n)}`;return l`
    <div class="chances" role="img" aria-label=${s} title=${d("study.chances")}>
      ${(r=n.percents)==null?void 0:r.map((a,i)=>l`<span class="colour-${t.colours[i]}" style=${{flexGrow:a}}
            ><span><${z} of=${t} seat=${i} />${a}%</span></span
          >`)}
    </div>
  `}function Us({standings:t,turning_points:e}){return e.map(o=>{var u;let n=t.findIndex(h=>h.step_count===o&&h.seat!==void 0),[s,{percents:r=[],seat:a=0,swung:i=a}]=[t[n-1],t[n]],[c,f]=[(u=s.percents)==null?void 0:u[i],r[i]];return{start:s.step_count,turn:Nt(t,n),seat:a,swung:i,from:c,to:f}})}function Di({view:t,analysis:e,count:o,onStep:n,onPick:s}){let r=Us(e).map(({start:a,turn:i,seat:c,swung:f,from:u,to:h})=>{let[p,m]=[M(t.seats[c]),M(t.seats[f])],y={turn:i,player:p,name:m,before:`${u}%`,after:`${h}%`};return l`
      <li key=${a}>
        <button class="plain" onClick=${()=>s(a)}>
          <${z}
            of=${t}
            seat=${c}
          />${d(c===f?"study.swing":"study.swing.other",y)}
        </button>
      </li>
    `});return l`
    <div class="lines analysis" role="group" aria-label=${d("study.title")}>
      <${Bi} ...${{view:t,analysis:e,count:o}} onPick=${n} />
      ${r.length>0&&l`<h3>${d("study.turning_points")}</h3>
          <ol>
            ${r}
          </ol>`}
    </div>
  `}var Bu=900;function Li(t,{view:e,steps:o}){let[n,s]=w(1/0),[r,a]=w(null),[i,c]=w(!1),f=n>=e.step_count,u=Math.min(n,e.step_count),h=g=>s(g<e.step_count?g:1/0);function p(g,$){let b=g;for(;b>0&&o[b-1]&&!$t(o[b-1]);)b+=$;return Math.max(b,0)}let m=()=>p(u+1,1),y=()=>p(p(u,-1)-1,-1);return S(()=>{if(f&&(n<1/0||r)&&(s(1/0),a(null),c(!1)),f)return;let g=!0;return t.query({type:"look_back",table:e.code,step_count:u}).then($=>g&&$.type==="past"&&a($)),()=>{g=!1}},[f||u,e.undos]),S(()=>{if(!i||f||(r==null?void 0:r.step_count)!==u)return;let g=setTimeout(()=>h(m()),Bu);return()=>clearTimeout(g)},[i,n,r]),{past:f?null:r,live:f,count:u,playing:i,later:m,earlier:y,go:(g,$=!1)=>(h(g),c($))}}function Ni({rewind:{live:t,count:e,playing:o,later:n,earlier:s,go:r},total:a,from:i}){return l`
    <div class="rewind">
      <${ne} glyph="back" label=${d("rewind.back")} onClick=${()=>r(s())} />
      <${ne}
        glyph=${o?"pause":"play"}
        label=${d(o?"rewind.pause":"rewind.play")}
        onClick=${()=>r(t?i:e,!o)}
      />
      <input
        type="range"
        min="0"
        max=${a}
        value=${e}
        aria-label=${d("rewind.slider")}
        onInput=${J(c=>r(Number(c)))}
      />
      <${ne}
        glyph="next"
        label=${d("rewind.next")}
        disabled=${t}
        onClick=${()=>r(n())}
      />
    </div>
  `}function Ri({client:t,table:e,game:o,watching:n,rewind:s,from:r,playing:a,advice:i}){var y;let{view:c}=e,{past:f,count:u}=s,h=vi(t,e),p=g=>t.may("advise")&&l`<${Ci} label=${d(g)} ...${{table:e,game:o,advice:i}} />`,m=t.may("branch")&&l`<${Uu} ...${{client:t,table:e,count:u}} />`;return[(!a||!s.live)&&l`<${Ni} ...${{rewind:s,from:r}} total=${c.step_count} />`,!c.result&&l`<${ln} ...${{client:t,table:e,watching:n}} />`,l`<div class="actions">
      ${f?[l`<button class="primary" onClick=${()=>s.go(1/0)}>
                ${d(c.result?"rewind.end":"rewind.live")}
              </button>`,m,f.game.decision&&p("study.ask")]:[((y=c.result)==null?void 0:y.reason)==="unfinished"&&m,Le(e).length>1&&p("study.hint")]}
    </div>`,!f&&c.result&&l`<${Si} ...${{client:t,table:e,watching:n,review:h}} />`]}function Uu({client:t,table:{view:e,role:o},count:n}){let[[s,r],[a,i]]=[w(!1),Re()];if(!s)return O("study.branch",()=>r(!0));let c=f=>{let h=o.seats.includes(f)&&!t.identity.me?e.seats[f].name:nn(ge());i(()=>t.make({type:"branch",table:e.code,step_count:n,name:h,seat:f}))};return l`
    <span class="asking" role="group" aria-label=${d("study.branch.as")}>
      <span>${d("study.branch.as")}</span>
      ${e.seats.map((f,u)=>l`<button disabled=${a||!t.connected} onClick=${()=>c(u)}>
            <${z} of=${e} seat=${u} /><bdi>${M(f)}</bdi>
          </button>`)}
      ${O("action.cancel",()=>r(!1))}
    </span>
  `}var Ou=600;function zi({table:{steps:t,view:e},seen:o,shown:n,onPick:s}){let r=Ae(()=>{let a=Math.max(t.length-Ou,0);return t.slice(a).map((i,c)=>({played:i,count:a+c+1})).filter(({played:i})=>$t(i)).reverse().map(({played:i,count:c})=>{var u;let f=(u=i.seat)!=null?u:0;return l`
          <li
            key=${c}
            class=${N({news:c>o,ahead:c>n})}
            onClick=${s&&(()=>s(c))}
          >
            <${z} of=${e} seat=${f} />
            <span><bdi>${an(e,i,c)}</bdi> ${rn(i)}</span>
          </li>
        `})},[t,o,n,e.seats,X.language]);return l`<ol class="lines move-list" tabindex="0" aria-label=${d("table.moves.label")}>
    ${r}
  </ol>`}function xn({client:t,table:e,game:o,watching:n,top:s,aside:r}){var Qt,Zt,eo,re;let{board:a,view:i,role:c,steps:f}=e,u=Li(t,e),{past:h}=u,p=Ui(t,e),m=!!(p&&!r&&Us(p).some(({start:ee})=>ee===(h==null?void 0:h.step_count))),y=Ii(t,e,(Qt=h==null?void 0:h.step_count)!=null?Qt:i.step_count,m&&!!t.may("advise")),[[g,$],[b,v]]=[w(""),wn(e)],x=c.seats.find(ee=>{var be;return ee===((be=o.decision)==null?void 0:be.seat)}),A=ca(f,x!=null?x:c.seats[0]);S(()=>{x!==void 0&&Mi()},[x]);let E={pending:t.state.pending,play:ee=>t.decide(i,ee),undo:!h&&c.seats.includes((Zt=i.may_undo)!=null?Zt:-1)?()=>t.decide(i):void 0,async explain(ee,be){let Ge=await t.query({type:"explain",table:i.code,at:ee,to:be});return Ge.type==="refused"?W(Ge):""}},G=(eo=h==null?void 0:h.step_count)!=null?eo:f.length,de=h?f.slice(Math.max(G-1,0),G):e.latest,V=de.filter($t).slice(-3).map(ee=>`${an(i,ee,G)} ${rn(ee)}`);function Ne({origin:ee,target:be}){var zo;if(y.line.length>0)return l`<${Ti} board=${a} game=${(zo=h==null?void 0:h.game)!=null?zo:o} line=${y.line} />`;let Ge=h?de:f.slice(A);return!ee&&!be&&l`<${Ai} board=${a} colours=${i.colours} steps=${Ge} />`}let le=i.result||A===f.length?0:A,H=c.seats.length>0&&!i.result,Z=[p&&!H&&l`<${Oi} ...${{view:i,analysis:p}} count=${u.count} />`,r&&l`<${Is} view=${i} />`,!r&&l`<${Ri}
        ...${{client:t,table:e,watching:n,rewind:u,from:le,playing:H,advice:y}}
        game=${(re=h==null?void 0:h.game)!=null?re:o}
      />`],j=h&&d("rewind.showing",{count:h.step_count,total:i.step_count}),ut=Le(e).length>0,Oo=h?{game:h.game,choices:[],table:{...e,view:Du(i,h.step_count)},words:ut?[d("rewind.ours"),j]:[j,V.join(" ")]}:{game:o,choices:Le(e),advised:y.line[0]},Jt=(ee,be)=>(u.go(ee,be),scrollTo(0,0)),Xt=l`<${zi}
    ...${{table:e,seen:A}}
    shown=${u.count}
    onPick=${r?void 0:Jt}
  />`,Do=l`<button class="plain" onClick=${()=>Jt(le,!0)}>
    <${K} name="play" />${d("rewind.play")}
  </button>`,Lo={moves:{title:d("table.moves"),content:[H&&Do,Xt]},chat:{title:d("chat.title"),content:l`<${_n} ...${{client:t,table:e,onSeen:v}} />`,unread:b},...p&&{study:{title:d("study.title"),content:l`<${Di}
          ...${{view:i,analysis:p}}
          count=${u.count}
          onStep=${u.go}
          onPick=${Jt}
        />`}}};function No(){$("chat"),scrollTo(0,document.body.scrollHeight)}let Ro=b>0&&!r&&l`<button
      class="plain square to-chat"
      aria-label=${d("chat.unread",{count:b})}
      onClick=${No}
    >
      <${K} name="chat" /><span class="badge">${b}</span>
    </button>`;return l`
    <${bn}
      ...${{table:e,latest:de,player:E,marks:Ne,extras:Z,waiting:ut,...Oo}}
      top=${ee=>s(r?null:[Ro,ee])}
      now=${()=>t.now()}
    >
      ${r?l`<section class="panels">
              ${r}
              <div class="panel">${Xt}</div>
            </section>`:l`<${un} panels=${Lo} picked=${g} onPick=${$} />`}
    <//>
    <p class="unseen announcer" aria-live="polite">${h?"":V.join(" ")}</p>
  `}function Du(t,e){let o=t.seats.map(n=>{var s;return((s=n.out_at)!=null?s:t.step_count)<e?n:{...n,out:void 0}});return{...t,seats:o}}function Sn({client:t,table:{view:e},seat:o}){let[n,s]=w(!1),r=t.identity.state.players.find(({number:c})=>c===e.seats[o].player),a=t.may("rename",o);async function i(c){if(r){let{type:u}=await t.tell({type:"rename_player",token:r.token,name:c});return s(u==="refused")}let f=await ke(t,c);f&&await(a==null?void 0:a(f))&&s(!1)}return r||a?n?l`<${Ce}
    name=${e.seats[o].name}
    action=${d("common.save")}
    onName=${i}
  />`:O("menu.rename",()=>s(!0)):null}var Os=(t,e)=>t&&(()=>(e(),t()));function Fi(t){let{client:e,table:o,server:n,close:s}=t,{code:r,status:a,seats:i,clocks:c,spectators_muted:f}=o.view,u=U(a);return S(()=>{a!==u.current&&s()},[a]),l`
    <ul class="seats">
      ${i.map(({kind:h},p)=>h!=="empty"&&l`<${Lu} ...${t} seat=${p} />`)}
    </ul>
    <p class="quiet">${Ut(o.view)}</p>
    <div class="actions">
      ${ie("menu.draw",Os(e.may("offer_draw"),s))}
      ${O(c!=null&&c.paused?"menu.resume":"menu.pause",e.may("pause"),{paused:!(c!=null&&c.paused)})}
      ${O(f?"menu.unmute_spectators":"menu.mute_spectators",e.may("mute"),{muted:!f})}
      ${ie("menu.close",Os(e.may("close"),s))}
    </div>
    <h3>${d("menu.share")}</h3>
    <${Xe} label=${d("seating.invite")} link=${ye(n,Y(r))} />
    <${fs} label=${d("menu.watch_link")} link=${ye(n,Y(r,!0))} />
    <div class="actions">
      <a class="button" href="${Y(r)}&tv" onClick=${L}
        ><${K} name="screen" />${d("tv.title")}</a
      >
      ${o.view.game&&l`<${bo} code=${r} />`}
    </div>
  `}function Lu({client:t,table:e,server:o,watching:n,close:s,seat:r}){let{view:a,role:i}=e,{muted:c}=a.seats[r],[f,u]=w(void 0),h=t.may("hand_over",r);async function p(){let b=Ie();await(h==null?void 0:h({new_token:b}))&&u(b)}let{players:m}=t.identity.state,y=m.find(({number:b})=>b===a.seats[r].player),g=m.some(({token:b})=>b===t.token),$=i.seats.includes(r)&&!a.result;return l`
    <li>
      <${z} of=${a} seat=${r} /><${yo} table=${e} seat=${r} />
      <span class="actions">
        <${Sn} ...${{client:t,table:e,seat:r}} />
        ${$&&(y?l`<${gs} client=${t} token=${y.token} link=${Y(a.code)} />`:!g&&O("menu.move_seat",()=>u(t.token)))}
        ${ie("menu.resign",Os(t.may("resign",r),s))}
        ${O("menu.lend",t.may("lend",r))}
        ${!n&&l`<${ms} ...${{client:t,seat:r}} />`}
        ${O(c?"menu.unmute":"menu.mute",t.may("mute",r),{muted:!c})}
        ${ie("menu.hand_over",h&&p)}
        ${ie("menu.remove",t.may("remove",r))}
      </span>
      ${f&&l`<${Xe} label=${d("menu.seat_link")} link=${ye(o,`${Y(a.code)}#seat=${f}`)} />`}
    </li>
  `}function Hi(t){let{client:e,table:o,server:n,watching:s}=t,{view:r,role:a}=o,{code:i}=r,[,c]=wn(o);return l`
    <section class="card seating">
      <h2>${d("seating.heading",{code:i})}</h2>
      <p class="quiet">${[...Nu(r.options),Ut(r)].join(" ")}</p>
      ${!s&&l`<${Ru} key=${a.seats.length} ...${t} />`}
      <ul class="seats">
        ${r.seats.map((f,u)=>l`<${zu} ...${t} seat=${u} />`)}
      </ul>
      <${ln} ...${t} />
      <${Fu} ...${t} />
      ${r.origin&&l`<${Wu} ...${t} />`}
    </section>
    <section class="card">
      <${Xe} label=${d("seating.invite")} link=${ye(n,Y(i))} />
    </section>
    <section class="card panel"><${_n} ...${{client:e,table:o,onSeen:c}} /></section>
  `}function Nu({rules:t,board:e="",floes:o,quick_start:n,starter:s,clock:r,fair_start:a,hints:i}){var f;let c=r&&d("seating.clock",{minutes:Math.round(r.seconds/6)/10,increment:(f=r.increment)!=null?f:0});return[d("seating.board",{board:B("board.name",e)}),d(`seating.rules.${t}`),d(`seating.floes.${o}`),d(`seating.quick.${n}`),s!=="chosen"&&d(`seating.${s}`),c,a&&d("seating.fair_start"),i&&d("seating.hints")].filter(Boolean)}function Ru({client:t,table:{view:e,role:o}}){let n=o.seats.length>0,s=e.seats.findIndex(({kind:c})=>c==="empty"),r=t.may("join",s);if(!r)return null;async function a(c){let f=await ke(t,c);f&&(r==null||r({...f,seat:n?s:void 0}))}let{me:i}=t.identity;return i&&!n?l`<button class="primary" onClick=${()=>a("")}>
      <bdi>${d("seating.sit_as",{name:i.name})}</bdi>
    </button>`:n?l`<${Ce}
        label=${d("name.other")}
        name=""
        action=${d("seating.share")}
        onName=${a}
      />`:l`<${Ce} primary name=${ge()} action=${d("seating.sit")} onName=${a} />`}function zu({client:t,table:e,server:o,seat:n}){var m;let{view:s,role:r}=e,{kind:a}=s.seats[n],[i,c]=[t.may("add_bot",n),t.may("vacate",n)],f=((m=s.origin)==null?void 0:m.seats[n].name)&&M(s.origin.seats[n]),u=y=>{let g=B("level",y);return l`<button
      aria-label=${d("seating.bot",{level:g})}
      onClick=${()=>i==null?void 0:i({level:y})}
    >
      ${g}
    </button>`},p=a==="person"&&!r.seats.includes(n)?ie("menu.remove",c):O(r.seats.includes(n)?"seating.leave":"menu.remove",c);return l`
    <li class=${a}>
      <${z} of=${s} seat=${n} />
      ${a==="empty"?l`<span class="name quiet">${d(i?"seating.empty.bot":"seating.empty")}</span
              ><span class="actions">${i&&o.levels.map(u)}</span>`:l`<${yo} table=${e} seat=${n} /><span class="actions"
                ><${Sn} ...${{client:t,table:e,seat:n}} />${p}</span
              >`}
      ${f&&l`<small class="quiet before">${d("seating.before",{name:f})}</small>`}
    </li>
  `}function Fu(t){let{client:e,table:o}=t,{seats:n,options:s,origin:r}=o.view,[a,i]=w(0);if(n.some(({kind:h})=>h==="empty"))return l`<p role="status">${d("seating.fill")}</p>`;let[c,f]=[e.may("start"),s.starter==="vote"],u=n.map((h,p)=>[p,l`<bdi>${M(h)}</bdi>`]);return l`
    ${f&&l`<${Hu} ...${t} />`}
    ${c?l`
            ${s.starter==="chosen"&&!r&&l`<${we} legend=${d("new.starter")} options=${u} value=${a} onPick=${i} />`}
            <button class=${f?"":"primary"} onClick=${()=>c({first:a})}>
              ${d(f?"vote.close":"seating.start")}
            </button>
          `:!f&&l`<p role="status">${d("seating.waiting")}</p>`}
  `}function Hu({client:t,table:{view:e,role:o}}){let{seats:n}=e,s=n.filter(({kind:i})=>i==="person"),r=s.filter(({vote:i})=>i!==void 0).length,a=i=>l`
    <fieldset class="ballot">
      <legend>${d("vote.ballot",{name:n[i].name})}</legend>
      <div class="actions">
        ${n.map((c,f)=>!c.level&&l`<button
              aria-pressed=${n[i].vote===f}
              onClick=${()=>{var u;return(u=t.may("vote",i))==null?void 0:u({best:f})}}
            >
              <bdi>${M(c)}</bdi>
            </button>`)}
      </div>
    </fieldset>
  `;return l`
    <p class="roar">
      <${oe} name="bear" /><span role="status"
        >${d("vote.call",{count:r,total:s.length})}</span
      >
    </p>
    ${o.seats.map(a)}
  `}function Wu({client:t,table:{board:e,view:o}}){let[n,s]=w(null);S(()=>{let i={type:"look_back",table:o.code,step_count:o.step_count};t.query(i).then(c=>c.type==="past"&&s(c.game))},[]);let{width:r,height:a}=ue(e);return l`<div
    class="board"
    role="img"
    aria-label=${d("seating.outset")}
    style=${{"--shape":r/a}}
  >
    ${n&&l`<${Ot} ...${{board:e,game:n}} colours=${o.colours} latest=${[]} />`}
  </div>`}function Wi({client:t,state:e,code:o,watching:n}){let{server:s,noTable:r}=e,a=Ds(t,o,n);_e(d(a&&Le(a).length?"title.ours":"title.table",{code:o}));let i={client:t,table:a,server:s,watching:n},c=p=>a&&l`<${Fi} ...${i} close=${p} />`,f=p=>l`<${ce} rules=${a==null?void 0:a.view.options.rules} ...${{menu:c,tools:p}}
      ><${Ls} table=${a}
    /><//>`,u=r?W(r):(a==null?void 0:a.view.result)&&d("result.closed"),h=()=>l`
    <main class=${N({anteroom:!0,wide:a&&!u})}>
      ${f()}
      ${a&&!u?l`<${Hi} ...${i} />`:l`
              <section class="card">
                <p>${u||d("link.connecting")}</p>
                ${(r==null?void 0:r.code)==="damaged"&&l`<${bo} code=${o} />`}
                ${u&&l`<a class="button" href="./" onClick=${L}>${d("ending.lobby")}</a>`}
              </section>
            `}
    </main>
  `;return l`
    ${a!=null&&a.view.game?l`<${xn} ...${i} top=${f} game=${a.view.game} />`:h()}
    <${_i} table=${a} />
  `}function Ds(t,e,o){var n;return me(()=>(t.follow(e,o),()=>t.unfollow()),[]),((n=t.state.table)==null?void 0:n.view.code)===e?t.state.table:null}function Ls({table:t}){let e=t==null?void 0:t.view.spectators;return l`
    <h1>${d("title")}</h1>
    <span class="code">${t==null?void 0:t.view.code}</span>
    ${!!e&&l`<span class="quiet audience" role="img" aria-label=${d("table.spectators",{count:e})} title=${d("table.spectators",{count:e})}><${K} name="eye" />${e}</span>`}
  `}function qi({status:t,attended:e,idle_seconds:o}){if(t==="finished")return 0;let n=+(t==="playing");return e?o<300?4+n:3:o<120?1+n:0}function Gi(t,e,o){var r;if(e!=null&&e.result&&o<15)return e.code;let n=a=>qi(a)+([e==null?void 0:e.code,e==null?void 0:e.rematch].includes(a.code)?.5:0),[s]=t.filter(qi).sort((a,i)=>n(i)-n(a)||a.idle_seconds-i.idle_seconds);return(r=s==null?void 0:s.code)!=null?r:e!=null&&e.result?e.code:null}var qu=5e3;function ji({client:t,state:{server:e,lobbyEdition:o},pinned:n}){_e(d("title"));let[s,r]=w(n),[a,i]=w(0),c=U({code:"",since:0});async function f(){let[u]=s?(await t.tables({codes:[s]})).tables:[];if((u==null?void 0:u.code)===n&&!u.result)return s;u!=null&&u.result&&c.current.code!==s&&(c.current={code:u.code,since:Date.now()});let p=(await Promise.all([t.tables({status:"open"}),t.tables({status:"playing"})])).flatMap(m=>m.tables);return Gi(p,u,(Date.now()-c.current.since)/1e3)}return S(()=>{let u=!0;t.connected&&f().then(p=>u&&r(p));let h=setTimeout(()=>i(a+1),qu);return()=>(u=!1,clearTimeout(h))},[o,a]),s&&e?l`<${Gu} key=${s} ...${{client:t,server:e,code:s}} />`:l`<${Ns} server=${e} />`}function Gu({client:t,server:e,code:o}){let n=Ds(t,o,!0);if(!(n!=null&&n.view.game)){if(n!=null&&n.view.result)return l`<${Ns} server=${e} />`;let a=n==null?void 0:n.view.seats.map((i,c)=>l`<li class=${i.kind}>
          <${z} of=${n.view} seat=${c} /><bdi
            >${M(i)||d("seating.empty")}</bdi
          >
        </li>`);return l`<${Ns} ...${{server:e,code:o}}
      ><ul>
        ${a}
      </ul><//
    >`}let s=()=>l`<${ce}><${Ls} table=${n} /><//>`,r=l`<${Yi} server=${e} code=${n.view.result?void 0:o} />`;return l`<div class="television">
    <${xn} ...${{client:t,table:n,top:s,aside:r}} game=${n.view.game} watching />
  </div>`}function Ns({server:t,code:e,children:o}){return l`
    <main class="poster">
      <${ce} />
      <h1>${d("title")}</h1>
      ${t&&l`<${Yi} ...${{server:t,code:e}} />`}
      ${o!=null?o:l`<p class="quiet">${d("tv.idle")}</p>`}
    </main>
  `}function Yi({server:t,code:e}){return l`
    <div class="join-code">
      <${ds} link=${ye(t,e?Y(e):"./")} />
      <p>
        <span class="quiet">${d("tv.join")}</span>
        <strong>${ye(t,"./").replace(/^http:\/\/|\/$/g,"")}</strong>
        <span class="code">${e}</span>
      </p>
    </div>
  `}var ju=6e3,Yu=["password_needed","wrong_password","too_many_guesses"];function Ki({client:t}){let[e,o]=w(t.state);me(()=>t.subscribe(o),[t]),zr();let n=Er();S(()=>{if(!e.notice)return;let c=setTimeout(()=>t.dismissNotice(),ju);return()=>clearTimeout(c)},[e.notice]);let{turnedAway:s,reconnecting:r,notice:a}=e;if(s&&Yu.includes(s.code))return l`<${Zn} /><${pi} ...${{client:t,state:e}} refused=${s} />`;let i=s?W(s):r&&d("link.reconnecting");return l`
    <${Zn} />
    ${Ku(n,{client:t,state:e})}
    ${t.identity.state.proof&&l`<${ua} identity=${t.identity} />`}
    <div class="notices" role="alert">
      ${i&&l`<p class="notice trouble">${i}</p>`}
      ${a&&l`<p class="notice">${typeof a=="string"?d(a):W(a)}</p>`}
    </div>
  `}function Ku(t,e){let[o,n]=[es(t),t.has("watch")];if(t.has("tv"))return l`<${ji} ...${e} pinned=${o} />`;if(t.has("host"))return l`<${Ba} ...${e} />`;if(t.has("history"))return l`<${qr} ...${e} route=${t} />`;if(t.has("ratings"))return l`<${Gr} ...${e} />`;let s=Number(t.get("player"));return Number.isSafeInteger(s)&&s>0?l`<${ha} key=${s} ...${{...e,number:s}} />`:t.has("rules")?l`<${Ga} ...${e} />`:t.has("tutorial")?l`<${mi} ...${e} lesson=${t.get("tutorial")} />`:o?l`<${Wi} key=${`${o} ${n}`} ...${{...e,code:o,watching:n}} />`:l`<${bi} ...${e} />`}var Rt,zt,_t,Ft,Tn=class{constructor(e,o){P(this,Rt);P(this,zt,0);P(this,_t,Ie());P(this,Ft,[]);var n;this.code=e,I(this,Rt,o),this.token=(n=Me(e)[0])!=null?n:_(this,_t)}async watch(e,o,n){var p,m,y;let s=!_(this,Ft).includes(this.token)||n.includes(this.token),r=(p=n[0])!=null?p:_(this,_t),a=s&&this.token!==_(this,_t)?this.token:r;I(this,Ft,n);let i=++Hn(this,zt)._,c=async g=>{this.token=g;let $=C("host")||void 0,b=await e.askOnce({type:"watch",table:this.code,token:g,host:$});return i===_(this,zt)?b:void 0},f=await c(_(this,Rt)?_(this,_t):a);if((f==null?void 0:f.type)!=="accepted"||_(this,Rt))return(f==null?void 0:f.type)==="refused"?f:void 0;let u={token:this.token,worth:Rs(o())},h=[this.code,...(y=(m=o())==null?void 0:m.view.earlier)!=null?y:[]];for(let g of new Set([...n,...h.flatMap(Me)])){if(u.worth===Ji||g===u.token)continue;if(!await c(g))return;(Rs(o())>u.worth||u.worth===0&&g===r)&&(u={token:g,worth:Rs(o())})}u.token!==this.token&&!await c(u.token)||(u.worth>0&&this.keep(),mt(this.code,u.worth>Vi&&!n.includes(u.token)))}keep(){[..._(this,Ft),...Me(this.code)].includes(this.token)||ot(this.code,this.token)}stop(){Hn(this,zt)._++}};Rt=new WeakMap,zt=new WeakMap,_t=new WeakMap,Ft=new WeakMap;var[Vi,Vu,Ji]=[1,2,3];function Rs(t){return t!=null&&t.role.seats.length?Ji:t!=null&&t.role.owner?Vu:t!=null&&t.role.notice?Vi:0}var zs=12,Ht=()=>{var t,e;return(e=(t=C("players"))==null?void 0:t.split(`
`).filter(Boolean))!=null?e:[]},An=t=>F("players",[...new Set(t)].slice(0,zs).join(`
`)),Ze,vo,vt,Q,Fs,_o,Hs,Wt,En=class{constructor(e,o,n){P(this,Q);At(this,"state",{players:[],proof:null});P(this,Ze);P(this,vo);P(this,vt);I(this,Ze,e),I(this,vo,o),I(this,vt,n)}get me(){return this.state.players[0]}async refresh(){var c,f;let e=C("invitation","sessionStorage");if(e){F("invitation","","sessionStorage");let u=k(this,Q,Fs).call(this),h=await _(this,Ze).call(this,{type:"sign_in",token:u,invitation:e});h.type==="refused"?(k(this,Q,_o).call(this,u),_(this,vt).call(this,h)):An([u,...Ht()])}let o=Ht(),s=(await Promise.all(o.map(u=>_(this,Ze).call(this,{type:"identify",token:u})))).map(u=>u.type==="you"?u:void 0),r=s.flatMap((u,h)=>u!=null&&u.player?{...u.player,token:o[h]}:[]).filter((u,h,p)=>p.findIndex(({number:m})=>m===u.number)===h);(r[0]||this.me)&&Qo((f=(c=r[0])==null?void 0:c.name)!=null?f:""),k(this,Q,Wt).call(this,{players:r});let{proof:a}=this.state,i=a&&s[o.indexOf(a.token)];i!=null&&i.player?k(this,Q,Hs).call(this,{name:i.player.name,player:a==null?void 0:a.token}):i&&(a!=null&&a.claim)&&!i.claim&&k(this,Q,Wt).call(this,{proof:{...a,claim:void 0,denied:!0}})}async named(e){let o=this.state.players.find(r=>r.name.toLowerCase()===e.trim().toLowerCase());if(o)return{name:o.name,player:o.token};let n=k(this,Q,Fs).call(this),s=await _(this,Ze).call(this,{type:"enrol",token:n,name:e});return s.type==="you"&&s.player?(await this.refresh(),{name:s.player.name,player:n}):s.type==="refused"&&s.code==="name_taken"?new Promise(r=>k(this,Q,Wt).call(this,{proof:{name:s.args.name,token:n,settle:r}})):(k(this,Q,_o).call(this,n),s.type==="refused"&&s.code==="too_many_players"?{name:e}:(s.type==="refused"&&_(this,vt).call(this,s),null))}async prove(e){let{proof:o}=this.state;if(!o)return;let n=await _(this,Ze).call(this,{type:"sign_in",token:o.token,name:o.name,pin:e});if(n.type==="refused")return n;n.type==="you"&&this.state.proof&&k(this,Q,Wt).call(this,{proof:{...o,claim:n.claim,denied:!1}}),await this.refresh()}giveUp(){this.state.proof&&!this.state.proof.claim&&k(this,Q,_o).call(this,this.state.proof.token),k(this,Q,Hs).call(this,null)}switchTo({token:e}){return An([e,...Ht()]),this.refresh()}async leave({token:e},o){let n=await _(this,Ze).call(this,{type:o,token:e});if(n.type==="refused")return _(this,vt).call(this,n);k(this,Q,_o).call(this,e),await this.refresh()}};Ze=new WeakMap,vo=new WeakMap,vt=new WeakMap,Q=new WeakSet,Fs=function(){let[e,o]=[Ie(),this.state.players.map(s=>s.token)],n=Ht().length<zs?Ht():o.slice(0,zs-1);return An([...n,e]),e},_o=function(e){An(Ht().filter(o=>o!==e))},Hs=function(e){var o;(o=this.state.proof)==null||o.settle(e),k(this,Q,Wt).call(this,{proof:null})},Wt=function(e){this.state={...this.state,...e},_(this,vo).call(this)};function Xi(t){let e=t.length,o=0,n=0;for(;n<e;){let s=t.charCodeAt(n++);if((s&4294967168)===0){o++;continue}else if((s&4294965248)===0)o+=2;else{if(s>=55296&&s<=56319&&n<e){let r=t.charCodeAt(n);(r&64512)===56320&&(++n,s=((s&1023)<<10)+(r&1023)+65536)}(s&4294901760)===0?o+=3:o+=4}}return o}function Ju(t,e,o){let n=t.length,s=o,r=0;for(;r<n;){let a=t.charCodeAt(r++);if((a&4294967168)===0){e[s++]=a;continue}else if((a&4294965248)===0)e[s++]=a>>6&31|192;else{if(a>=55296&&a<=56319&&r<n){let i=t.charCodeAt(r);(i&64512)===56320&&(++r,a=((a&1023)<<10)+(i&1023)+65536)}(a&4294901760)===0?(e[s++]=a>>12&15|224,e[s++]=a>>6&63|128):(e[s++]=a>>18&7|240,e[s++]=a>>12&63|128,e[s++]=a>>6&63|128)}e[s++]=a&63|128}}var Xu=new TextEncoder,Qu=50;function Zu(t,e,o){Xu.encodeInto(t,e.subarray(o))}function Qi(t,e,o){t.length>Qu?Zu(t,e,o):Ju(t,e,o)}var ef=4096;function Ws(t,e,o){let n=e,s=n+o,r=[],a="";for(;n<s;){let i=t[n++];if((i&128)===0)r.push(i);else if((i&224)===192){let c=t[n++]&63;r.push((i&31)<<6|c)}else if((i&240)===224){let c=t[n++]&63,f=t[n++]&63;r.push((i&31)<<12|c<<6|f)}else if((i&248)===240){let c=t[n++]&63,f=t[n++]&63,u=t[n++]&63,h=(i&7)<<18|c<<12|f<<6|u;h>65535&&(h-=65536,r.push(h>>>10&1023|55296),h=56320|h&1023),r.push(h)}else r.push(i);r.length>=ef&&(a+=String.fromCharCode(...r),r.length=0)}return r.length>0&&(a+=String.fromCharCode(...r)),a}var tf=new TextDecoder,of=200;function nf(t,e,o){let n=t.subarray(e,e+o);return tf.decode(n)}function Zi(t,e,o){return o>of?nf(t,e,o):Ws(t,e,o)}var kt=class{type;data;constructor(e,o){this.type=e,this.data=o}};var fe=class t extends Error{constructor(e){super(e);let o=Object.create(t.prototype);Object.setPrototypeOf(this,o),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:t.name})}};function el(t,e,o){let n=o/4294967296,s=o;t.setUint32(e,n),t.setUint32(e+4,s)}function Mn(t,e,o){let n=Math.floor(o/4294967296),s=o;t.setUint32(e,n),t.setUint32(e+4,s)}function In(t,e){let o=t.getInt32(e),n=t.getUint32(e+4);return o*4294967296+n}function tl(t,e){let o=t.getUint32(e),n=t.getUint32(e+4);return o*4294967296+n}var sf=-1,rf=4294967296-1,af=17179869184-1;function lf({sec:t,nsec:e}){if(t>=0&&e>=0&&t<=af)if(e===0&&t<=rf){let o=new Uint8Array(4);return new DataView(o.buffer).setUint32(0,t),o}else{let o=t/4294967296,n=t&4294967295,s=new Uint8Array(8),r=new DataView(s.buffer);return r.setUint32(0,e<<2|o&3),r.setUint32(4,n),s}else{let o=new Uint8Array(12),n=new DataView(o.buffer);return n.setUint32(0,e),Mn(n,4,t),o}}function cf(t){let e=t.getTime(),o=Math.floor(e/1e3),n=(e-o*1e3)*1e6,s=Math.floor(n/1e9);return{sec:o+s,nsec:n-s*1e9}}function uf(t){if(t instanceof Date){let e=cf(t);return lf(e)}else return null}function ff(t){let e=new DataView(t.buffer,t.byteOffset,t.byteLength);switch(t.byteLength){case 4:return{sec:e.getUint32(0),nsec:0};case 8:{let o=e.getUint32(0),n=e.getUint32(4),s=(o&3)*4294967296+n,r=o>>>2;return{sec:s,nsec:r}}case 12:{let o=In(e,4),n=e.getUint32(0);return{sec:o,nsec:n}}default:throw new fe(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${t.length}`)}}function df(t){let e=ff(t);return new Date(e.sec*1e3+e.nsec/1e6)}var ol={type:sf,encode:uf,decode:df};var Cn=class Cn{__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(ol)}register({type:e,encode:o,decode:n}){if(e>=0)this.encoders[e]=o,this.decoders[e]=n;else{let s=-1-e;this.builtInEncoders[s]=o,this.builtInDecoders[s]=n}}tryToEncode(e,o){for(let n=0;n<this.builtInEncoders.length;n++){let s=this.builtInEncoders[n];if(s!=null){let r=s(e,o);if(r!=null){let a=-1-n;return new kt(a,r)}}}for(let n=0;n<this.encoders.length;n++){let s=this.encoders[n];if(s!=null){let r=s(e,o);if(r!=null){let a=n;return new kt(a,r)}}}return e instanceof kt?e:null}decode(e,o,n){let s=o<0?this.builtInDecoders[-1-o]:this.decoders[o];return s?s(e,o,n):new kt(o,e)}};At(Cn,"defaultCodec",new Cn);var qt=Cn;function hf(t){return t instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&t instanceof SharedArrayBuffer}function ko(t){return t instanceof Uint8Array?t:ArrayBuffer.isView(t)?new Uint8Array(t.buffer,t.byteOffset,t.byteLength):hf(t)?new Uint8Array(t):Uint8Array.from(t)}var mf=100,pf=2048,Pn=class t{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(e){var o,n,s,r,a,i,c,f;this.extensionCodec=(o=e==null?void 0:e.extensionCodec)!=null?o:qt.defaultCodec,this.context=e==null?void 0:e.context,this.useBigInt64=(n=e==null?void 0:e.useBigInt64)!=null?n:!1,this.maxDepth=(s=e==null?void 0:e.maxDepth)!=null?s:mf,this.initialBufferSize=(r=e==null?void 0:e.initialBufferSize)!=null?r:pf,this.sortKeys=(a=e==null?void 0:e.sortKeys)!=null?a:!1,this.forceFloat32=(i=e==null?void 0:e.forceFloat32)!=null?i:!1,this.ignoreUndefined=(c=e==null?void 0:e.ignoreUndefined)!=null?c:!1,this.forceIntegerToFloat=(f=e==null?void 0:e.forceIntegerToFloat)!=null?f:!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new t({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(e){if(this.entered)return this.clone().encodeSharedRef(e);try{return this.entered=!0,this.reinitializeState(),this.doEncode(e,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(e){if(this.entered)return this.clone().encode(e);try{return this.entered=!0,this.reinitializeState(),this.doEncode(e,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(e,o){if(o>this.maxDepth)throw new Error(`Too deep objects in depth ${o}`);e==null?this.encodeNil():typeof e=="boolean"?this.encodeBoolean(e):typeof e=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(e):this.encodeNumber(e):typeof e=="string"?this.encodeString(e):this.useBigInt64&&typeof e=="bigint"?this.encodeBigInt64(e):this.encodeObject(e,o)}ensureBufferSizeToWrite(e){let o=this.pos+e;this.view.byteLength<o&&this.resizeBuffer(o*2)}resizeBuffer(e){let o=new ArrayBuffer(e),n=new Uint8Array(o),s=new DataView(o);n.set(this.bytes),this.view=s,this.bytes=n}encodeNil(){this.writeU8(192)}encodeBoolean(e){e===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(e){!this.forceIntegerToFloat&&Number.isSafeInteger(e)?e>=0?e<128?this.writeU8(e):e<256?(this.writeU8(204),this.writeU8(e)):e<65536?(this.writeU8(205),this.writeU16(e)):e<4294967296?(this.writeU8(206),this.writeU32(e)):this.useBigInt64?this.encodeNumberAsFloat(e):(this.writeU8(207),this.writeU64(e)):e>=-32?this.writeU8(224|e+32):e>=-128?(this.writeU8(208),this.writeI8(e)):e>=-32768?(this.writeU8(209),this.writeI16(e)):e>=-2147483648?(this.writeU8(210),this.writeI32(e)):this.useBigInt64?this.encodeNumberAsFloat(e):(this.writeU8(211),this.writeI64(e)):this.encodeNumberAsFloat(e)}encodeNumberAsFloat(e){this.forceFloat32?(this.writeU8(202),this.writeF32(e)):(this.writeU8(203),this.writeF64(e))}encodeBigInt64(e){e>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(e)):(this.writeU8(211),this.writeBigInt64(e))}writeStringHeader(e){if(e<32)this.writeU8(160+e);else if(e<256)this.writeU8(217),this.writeU8(e);else if(e<65536)this.writeU8(218),this.writeU16(e);else if(e<4294967296)this.writeU8(219),this.writeU32(e);else throw new Error(`Too long string: ${e} bytes in UTF-8`)}encodeString(e){let n=Xi(e);this.ensureBufferSizeToWrite(5+n),this.writeStringHeader(n),Qi(e,this.bytes,this.pos),this.pos+=n}encodeObject(e,o){let n=this.extensionCodec.tryToEncode(e,this.context);if(n!=null)this.encodeExtension(n);else if(Array.isArray(e))this.encodeArray(e,o);else if(ArrayBuffer.isView(e))this.encodeBinary(e);else if(typeof e=="object")this.encodeMap(e,o);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(e)}`)}encodeBinary(e){let o=e.byteLength;if(o<256)this.writeU8(196),this.writeU8(o);else if(o<65536)this.writeU8(197),this.writeU16(o);else if(o<4294967296)this.writeU8(198),this.writeU32(o);else throw new Error(`Too large binary: ${o}`);let n=ko(e);this.writeU8a(n)}encodeArray(e,o){let n=e.length;if(n<16)this.writeU8(144+n);else if(n<65536)this.writeU8(220),this.writeU16(n);else if(n<4294967296)this.writeU8(221),this.writeU32(n);else throw new Error(`Too large array: ${n}`);for(let s of e)this.doEncode(s,o+1)}countWithoutUndefined(e,o){let n=0;for(let s of o)e[s]!==void 0&&n++;return n}encodeMap(e,o){let n=Object.keys(e);this.sortKeys&&n.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(e,n):n.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let r of n){let a=e[r];this.ignoreUndefined&&a===void 0||(this.encodeString(r),this.doEncode(a,o+1))}}encodeExtension(e){if(typeof e.data=="function"){let n=e.data(this.pos+6),s=n.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(e.type),this.writeU8a(n);return}let o=e.data.length;if(o===1)this.writeU8(212);else if(o===2)this.writeU8(213);else if(o===4)this.writeU8(214);else if(o===8)this.writeU8(215);else if(o===16)this.writeU8(216);else if(o<256)this.writeU8(199),this.writeU8(o);else if(o<65536)this.writeU8(200),this.writeU16(o);else if(o<4294967296)this.writeU8(201),this.writeU32(o);else throw new Error(`Too large extension object: ${o}`);this.writeI8(e.type),this.writeU8a(e.data)}writeU8(e){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,e),this.pos++}writeU8a(e){let o=e.length;this.ensureBufferSizeToWrite(o),this.bytes.set(e,this.pos),this.pos+=o}writeI8(e){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,e),this.pos++}writeU16(e){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,e),this.pos+=2}writeI16(e){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,e),this.pos+=2}writeU32(e){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,e),this.pos+=4}writeI32(e){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,e),this.pos+=4}writeF32(e){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,e),this.pos+=4}writeF64(e){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,e),this.pos+=8}writeU64(e){this.ensureBufferSizeToWrite(8),el(this.view,this.pos,e),this.pos+=8}writeI64(e){this.ensureBufferSizeToWrite(8),Mn(this.view,this.pos,e),this.pos+=8}writeBigUint64(e){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,e),this.pos+=8}writeBigInt64(e){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,e),this.pos+=8}};function qs(t,e){return new Pn(e).encodeSharedRef(t)}function Bn(t){return`${t<0?"-":""}0x${Math.abs(t).toString(16).padStart(2,"0")}`}var gf=16,yf=16,Un=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(e=gf,o=yf){this.maxKeyLength=e,this.maxLengthPerKey=o,this.caches=[];for(let n=0;n<this.maxKeyLength;n++)this.caches.push([])}canBeCached(e){return e>0&&e<=this.maxKeyLength}find(e,o,n){let s=this.caches[n-1];e:for(let r of s){let a=r.bytes;for(let i=0;i<n;i++)if(a[i]!==e[o+i])continue e;return r.str}return null}store(e,o){let n=this.caches[e.length-1],s={bytes:e,str:o};n.length>=this.maxLengthPerKey?n[Math.random()*n.length|0]=s:n.push(s)}decode(e,o,n){let s=this.find(e,o,n);if(s!=null)return this.hit++,s;this.miss++;let r=Ws(e,o,n),a=Uint8Array.prototype.slice.call(e,o,o+n);return this.store(a,r),r}};var Gs="array",To="map_key",sl="map_value",$f=t=>{if(typeof t=="string"||typeof t=="number")return t;throw new fe("The type of key must be string or number but "+typeof t)},js=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(e){let o=this.getUninitializedStateFromPool();o.type=Gs,o.position=0,o.size=e,o.array=new Array(e)}pushMapState(e){let o=this.getUninitializedStateFromPool();o.type=To,o.readCount=0,o.size=e,o.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let e={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(e)}return this.stack[this.stackHeadPosition]}release(e){if(this.stack[this.stackHeadPosition]!==e)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(e.type===Gs){let n=e;n.size=0,n.array=void 0,n.position=0,n.type=void 0}if(e.type===To||e.type===sl){let n=e;n.size=0,n.map=void 0,n.readCount=0,n.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},So=-1,Ys=new DataView(new ArrayBuffer(0)),bf=new Uint8Array(Ys.buffer);try{Ys.getInt8(0)}catch(t){if(!(t instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var nl=new RangeError("Insufficient data"),wf=new Un,On=class t{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=Ys;bytes=bf;headByte=So;stack=new js;entered=!1;constructor(e){var o,n,s,r,a,i,c,f,u;this.extensionCodec=(o=e==null?void 0:e.extensionCodec)!=null?o:qt.defaultCodec,this.context=e==null?void 0:e.context,this.useBigInt64=(n=e==null?void 0:e.useBigInt64)!=null?n:!1,this.rawStrings=(s=e==null?void 0:e.rawStrings)!=null?s:!1,this.maxStrLength=(r=e==null?void 0:e.maxStrLength)!=null?r:4294967295,this.maxBinLength=(a=e==null?void 0:e.maxBinLength)!=null?a:4294967295,this.maxArrayLength=(i=e==null?void 0:e.maxArrayLength)!=null?i:4294967295,this.maxMapLength=(c=e==null?void 0:e.maxMapLength)!=null?c:4294967295,this.maxExtLength=(f=e==null?void 0:e.maxExtLength)!=null?f:4294967295,this.keyDecoder=(e==null?void 0:e.keyDecoder)!==void 0?e.keyDecoder:wf,this.mapKeyConverter=(u=e==null?void 0:e.mapKeyConverter)!=null?u:$f}clone(){return new t({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=So,this.stack.reset()}setBuffer(e){let o=ko(e);this.bytes=o,this.view=new DataView(o.buffer,o.byteOffset,o.byteLength),this.pos=0}appendBuffer(e){if(this.headByte===So&&!this.hasRemaining(1))this.setBuffer(e);else{let o=this.bytes.subarray(this.pos),n=ko(e),s=new Uint8Array(o.length+n.length);s.set(o),s.set(n,o.length),this.setBuffer(s)}}hasRemaining(e){return this.view.byteLength-this.pos>=e}createExtraByteError(e){let{view:o,pos:n}=this;return new RangeError(`Extra ${o.byteLength-n} of ${o.byteLength} byte(s) found at buffer[${e}]`)}decode(e){if(this.entered)return this.clone().decode(e);try{this.entered=!0,this.reinitializeState(),this.setBuffer(e);let o=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return o}finally{this.entered=!1}}*decodeMulti(e){if(this.entered){yield*this.clone().decodeMulti(e);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(e);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(e){if(this.entered)return this.clone().decodeAsync(e);try{this.entered=!0;let o=!1,n;for await(let i of e){if(o)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(i);try{n=this.doDecodeSync(),o=!0}catch(c){if(!(c instanceof RangeError))throw c}this.totalPos+=this.pos}if(o){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return n}let{headByte:s,pos:r,totalPos:a}=this;throw new RangeError(`Insufficient data in parsing ${Bn(s)} at ${a} (${r} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(e){return this.decodeMultiAsync(e,!0)}decodeStream(e){return this.decodeMultiAsync(e,!1)}async*decodeMultiAsync(e,o){if(this.entered){yield*this.clone().decodeMultiAsync(e,o);return}try{this.entered=!0;let n=o,s=-1;for await(let r of e){if(o&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(r),n&&(s=this.readArraySize(),n=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(a){if(!(a instanceof RangeError))throw a}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){e:for(;;){let e=this.readHeadByte(),o;if(e>=224)o=e-256;else if(e<192)if(e<128)o=e;else if(e<144){let s=e-128;if(s!==0){this.pushMapState(s),this.complete();continue e}else o={}}else if(e<160){let s=e-144;if(s!==0){this.pushArrayState(s),this.complete();continue e}else o=[]}else{let s=e-160;o=this.decodeString(s,0)}else if(e===192)o=null;else if(e===194)o=!1;else if(e===195)o=!0;else if(e===202)o=this.readF32();else if(e===203)o=this.readF64();else if(e===204)o=this.readU8();else if(e===205)o=this.readU16();else if(e===206)o=this.readU32();else if(e===207)this.useBigInt64?o=this.readU64AsBigInt():o=this.readU64();else if(e===208)o=this.readI8();else if(e===209)o=this.readI16();else if(e===210)o=this.readI32();else if(e===211)this.useBigInt64?o=this.readI64AsBigInt():o=this.readI64();else if(e===217){let s=this.lookU8();o=this.decodeString(s,1)}else if(e===218){let s=this.lookU16();o=this.decodeString(s,2)}else if(e===219){let s=this.lookU32();o=this.decodeString(s,4)}else if(e===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue e}else o=[]}else if(e===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue e}else o=[]}else if(e===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue e}else o={}}else if(e===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue e}else o={}}else if(e===196){let s=this.lookU8();o=this.decodeBinary(s,1)}else if(e===197){let s=this.lookU16();o=this.decodeBinary(s,2)}else if(e===198){let s=this.lookU32();o=this.decodeBinary(s,4)}else if(e===212)o=this.decodeExtension(1,0);else if(e===213)o=this.decodeExtension(2,0);else if(e===214)o=this.decodeExtension(4,0);else if(e===215)o=this.decodeExtension(8,0);else if(e===216)o=this.decodeExtension(16,0);else if(e===199){let s=this.lookU8();o=this.decodeExtension(s,1)}else if(e===200){let s=this.lookU16();o=this.decodeExtension(s,2)}else if(e===201){let s=this.lookU32();o=this.decodeExtension(s,4)}else throw new fe(`Unrecognized type byte: ${Bn(e)}`);this.complete();let n=this.stack;for(;n.length>0;){let s=n.top();if(s.type===Gs)if(s.array[s.position]=o,s.position++,s.position===s.size)o=s.array,n.release(s);else continue e;else if(s.type===To){if(o==="__proto__")throw new fe("The key __proto__ is not allowed");s.key=this.mapKeyConverter(o),s.type=sl;continue e}else if(s.map[s.key]=o,s.readCount++,s.readCount===s.size)o=s.map,n.release(s);else{s.key=null,s.type=To;continue e}}return o}}readHeadByte(){return this.headByte===So&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=So}readArraySize(){let e=this.readHeadByte();switch(e){case 220:return this.readU16();case 221:return this.readU32();default:{if(e<160)return e-144;throw new fe(`Unrecognized array type byte: ${Bn(e)}`)}}}pushMapState(e){if(e>this.maxMapLength)throw new fe(`Max length exceeded: map length (${e}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(e)}pushArrayState(e){if(e>this.maxArrayLength)throw new fe(`Max length exceeded: array length (${e}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(e)}decodeString(e,o){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(e,o):this.decodeBinary(e,o)}decodeUtf8String(e,o){var r;if(e>this.maxStrLength)throw new fe(`Max length exceeded: UTF-8 byte length (${e}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+o+e)throw nl;let n=this.pos+o,s;return this.stateIsMapKey()&&((r=this.keyDecoder)!=null&&r.canBeCached(e))?s=this.keyDecoder.decode(this.bytes,n,e):s=Zi(this.bytes,n,e),this.pos+=o+e,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===To:!1}decodeBinary(e,o){if(e>this.maxBinLength)throw new fe(`Max length exceeded: bin length (${e}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(e+o))throw nl;let n=this.pos+o,s=this.bytes.subarray(n,n+e);return this.pos+=o+e,s}decodeExtension(e,o){if(e>this.maxExtLength)throw new fe(`Max length exceeded: ext length (${e}) > maxExtLength (${this.maxExtLength})`);let n=this.view.getInt8(this.pos+o),s=this.decodeBinary(e,o+1);return this.extensionCodec.decode(s,n,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let e=this.view.getUint8(this.pos);return this.pos++,e}readI8(){let e=this.view.getInt8(this.pos);return this.pos++,e}readU16(){let e=this.view.getUint16(this.pos);return this.pos+=2,e}readI16(){let e=this.view.getInt16(this.pos);return this.pos+=2,e}readU32(){let e=this.view.getUint32(this.pos);return this.pos+=4,e}readI32(){let e=this.view.getInt32(this.pos);return this.pos+=4,e}readU64(){let e=tl(this.view,this.pos);return this.pos+=8,e}readI64(){let e=In(this.view,this.pos);return this.pos+=8,e}readU64AsBigInt(){let e=this.view.getBigUint64(this.pos);return this.pos+=8,e}readI64AsBigInt(){let e=this.view.getBigInt64(this.pos);return this.pos+=8,e}readF32(){let e=this.view.getFloat32(this.pos);return this.pos+=4,e}readF64(){let e=this.view.getFloat64(this.pos);return this.pos+=8,e}};function Ks(t,e){return new On(e).decode(t)}var il,ll;(ll=(il=TextEncoder.prototype).encodeInto)!=null||(il.encodeInto=function(t,e){let o=new TextEncoder().encode(t);return e.set(o),{read:t.length,written:o.length}});var _f=1,rl=3e3,al=1e4,Dn=100,vf=2e3,Ao,Eo,Mo,Te,ct,xt,et,jt,Io,He,se,Vs,cl,Gt,Ln,Nn=class{constructor(e,o,n){P(this,se);P(this,Ao);P(this,Eo);P(this,Mo);P(this,Te);P(this,ct,!1);P(this,xt,!1);P(this,et,Dn);P(this,jt,0);P(this,Io,0);P(this,He,new Map);I(this,Ao,e),I(this,Eo,o),I(this,Mo,n),k(this,se,Vs).call(this),setInterval(()=>_(this,ct)&&k(this,se,Gt).call(this,{type:"ping"}),rl);let s=()=>{document.hidden||Date.now()-_(this,jt)<2*rl||(I(this,et,Dn),_(this,jt)&&this.restart())};document.addEventListener("visibilitychange",s),document.addEventListener("resume",s),addEventListener("online",s)}ask(e){let o={...e,id:Ie()};return _(this,ct)&&k(this,se,Gt).call(this,o),new Promise(n=>_(this,He).set(o.id,{message:o,settle:n}))}askOnce(e){let o={...e,id:Ie()};return new Promise(n=>{if(!_(this,ct))return n(void 0);_(this,He).set(o.id,{message:o,settle:n,lapse:()=>n(void 0)}),k(this,se,Gt).call(this,o)})}retry(){I(this,et,Dn),I(this,xt,!0),this.restart()}restart(){for(let[e,{lapse:o}]of _(this,He))o&&_(this,He).delete(e),o==null||o();_(this,Te)&&(_(this,Te).onopen=_(this,Te).onmessage=_(this,Te).onclose=null,_(this,Te).close()),I(this,Te,void 0),I(this,ct,!1),_(this,Mo).call(this,!_(this,xt)),k(this,se,Ln).call(this,_(this,et)*(.5+Math.random()/2),()=>k(this,se,Vs).call(this)),I(this,et,Math.min(_(this,et)*2,vf))}};Ao=new WeakMap,Eo=new WeakMap,Mo=new WeakMap,Te=new WeakMap,ct=new WeakMap,xt=new WeakMap,et=new WeakMap,jt=new WeakMap,Io=new WeakMap,He=new WeakMap,se=new WeakSet,Vs=function(){let e=I(this,Te,new WebSocket(_(this,Ao)));I(this,xt,!1),e.binaryType="arraybuffer",e.onopen=()=>k(this,se,Gt).call(this,{type:"hello",protocol:_f,password:C("password")}),e.onmessage=({data:o})=>k(this,se,cl).call(this,Ks(o)),e.onclose=()=>this.restart(),k(this,se,Ln).call(this,al,()=>this.restart())},cl=function(e){var n;I(this,jt,Date.now()),I(this,xt,!0),k(this,se,Ln).call(this,al,()=>this.restart());let o=e.type==="welcome"?[..._(this,He).values()]:[];e.type==="welcome"&&(I(this,ct,!0),I(this,et,Dn)),_(this,Eo).call(this,e);for(let{message:s}of o)k(this,se,Gt).call(this,s);"id"in e&&e.id&&((n=_(this,He).get(e.id))==null||n.settle(e),_(this,He).delete(e.id))},Gt=function(e){var o;((o=_(this,Te))==null?void 0:o.readyState)===WebSocket.OPEN&&_(this,Te).send(qs(e,{ignoreUndefined:!0}))},Ln=function(e,o){clearTimeout(_(this,Io)),I(this,Io,setTimeout(o,e))};var kf=250,ul=15*1024,xf={ask:{type:"join"},withdraw:{type:"admit",agree:!1}},We,Yt,qe,Kt,Tt,Po,Vt,Bo,Uo,T,Js,St,Co,fl,dl,hl,Xs,q,Rn=class{constructor(e){P(this,T);At(this,"state",{server:null,reconnecting:!1,unreachable:!1,turnedAway:null,password:null,lobbyEdition:0,table:null,noTable:null,pending:!1,notice:null});P(this,We);P(this,Yt,new Set);P(this,qe,null);P(this,Kt,new Map);P(this,Tt,Promise.resolve());P(this,Po,Promise.resolve());P(this,Vt,!1);P(this,Bo,0);P(this,Uo,0);I(this,We,new Nn(e,o=>k(this,T,dl).call(this,o),o=>k(this,T,q).call(this,{reconnecting:!0,unreachable:o}))),this.identity=new En(o=>this.query(o),()=>k(this,T,q).call(this,{lobbyEdition:this.state.lobbyEdition+1}),o=>k(this,T,q).call(this,{notice:o}))}subscribe(e){return _(this,Yt).add(e),e(this.state),()=>_(this,Yt).delete(e)}get connected(){return!!this.state.server&&!this.state.reconnecting}now(){return(this.connected?Date.now():_(this,Uo))+_(this,Bo)}query(e){return _(this,We).ask(e)}async tables(e){let o="codes"in e?"find_tables":"list_tables",n=await k(this,T,St).call(this,{type:o,...e});return n.type==="tables"?n:{tables:[],more:!1}}async importRecord(e){for(let o=0;o<e.size;o+=ul){let n=new Uint8Array(await e.slice(o,o+ul).arrayBuffer()),s=await this.query({type:"upload",offset:o,content:n});if(s.type==="refused")return s}return k(this,T,Js).call(this,{type:"import",size:e.size})}async make(e,...o){let n=await k(this,T,Js).call(this,e,o);return typeof n=="string"?n:(k(this,T,q).call(this,{notice:n}),null)}follow(e,o){I(this,qe,new Tn(e,o)),k(this,T,Co).call(this)}unfollow(){var e;(e=_(this,qe))==null||e.stop(),I(this,qe,null),k(this,T,q).call(this,{table:null,noTable:null}),_(this,We).askOnce({type:"unwatch"})}async sitting(e,o){await _(this,Tt);let[{me:n},s]=[this.identity,e.trim()];if(!s)return n?{name:n.name,player:n.token}:{name:o};let r=await this.identity.named(s);return n||await k(this,T,Co).call(this),r}asHost(e){var o;return k(this,T,St).call(this,{...e,token:(o=C("host"))!=null?o:""})}tell(e){return k(this,T,St).call(this,e)}get token(){var e;return(e=_(this,qe))==null?void 0:e.token}may(e,o){let n=this.state.table&&Ha(this.state.table,e,o);if(!n)return;let s=n.as_host&&{token:C("host")};return r=>this.act({type:e,seat:o,...xf[e],...r,...s})}async act(e){let o=_(this,qe);return o?(await _(this,Po),o.keep(),(await k(this,T,St).call(this,{token:o.token,...e,table:o.code})).type==="accepted"):!1}async decide({revision:e},o){this.state.pending||(k(this,T,q).call(this,{pending:!0,notice:null}),await this.act({type:o?"play":"undo",revision:e,step:o}),k(this,T,q).call(this,{pending:!1}))}tryPassword(e){F("password",e),k(this,T,q).call(this,{password:"checking"}),_(this,We).retry()}dismissNotice(){k(this,T,q).call(this,{notice:null})}};We=new WeakMap,Yt=new WeakMap,qe=new WeakMap,Kt=new WeakMap,Tt=new WeakMap,Po=new WeakMap,Vt=new WeakMap,Bo=new WeakMap,Uo=new WeakMap,T=new WeakSet,Js=async function(e,o=[]){var i;let n=(i=this.identity.me)==null?void 0:i.token,s=n!=null?n:Ie(),r=await this.query({...e,token:s});if(r.type==="refused")return r;let a=r.table;n||ot(a,s),(!n||e.type==="import")&&mt(a,!0);for(let c of o)await k(this,T,St).call(this,{type:"add_bot",table:a,token:s,level:c});return a},St=async function(e){let o=JSON.stringify(e),n="token"in e&&_(this,Kt).get(o)||_(this,We).ask(e);_(this,Kt).set(o,n);let s=await n;return _(this,Kt).delete(o),s.type==="refused"&&k(this,T,q).call(this,{notice:s}),s},Co=function(){return I(this,Po,k(this,T,fl).call(this))},fl=async function(){var n;await _(this,Tt);let e=this.identity.state.players.map(({token:s})=>s),o=await((n=_(this,qe))==null?void 0:n.watch(_(this,We),()=>this.state.table,e));o&&k(this,T,q).call(this,{table:null,noTable:o})},dl=function(e){var s;let{table:o,lobbyEdition:n}=this.state;if(I(this,Uo,Date.now()),"time"in e&&I(this,Bo,e.time-Date.now()),e.type==="welcome"){let r={reconnecting:!1,unreachable:!1,turnedAway:null,password:null},a=(o==null?void 0:o.view.clocks)&&{...o.view.clocks,running:void 0},i=o&&{...o,view:{...o.view,clocks:a}};k(this,T,q).call(this,{...r,server:e,table:i,lobbyEdition:n+1}),I(this,Tt,this.identity.refresh()),k(this,T,Co).call(this)}else if(e.type==="you_changed")I(this,Tt,this.identity.refresh()),k(this,T,Co).call(this);else if(e.type==="server_changed"){let{server:r}=this.state;k(this,T,q).call(this,{server:r&&{...r,name:e.name,offers:e.offers}})}else if(e.type==="lobby_changed")setTimeout(()=>k(this,T,q).call(this,{lobbyEdition:this.state.lobbyEdition+1}),kf);else if(e.type==="refused"&&!e.id)e.code==="no_such_table"?k(this,T,q).call(this,{table:null,noTable:e}):this.connected?k(this,T,q).call(this,{notice:e}):k(this,T,hl).call(this,e);else if(e.type==="snapshot"&&e.view.code===((s=_(this,qe))==null?void 0:s.code))k(this,T,q).call(this,{table:Ss(e,o),noTable:null}),k(this,T,Xs).call(this);else if(o){let r=this.identity.state.players.every(({token:i})=>i!==this.token);e.type==="role"&&e.seats.length>0&&r&&mt(o.view.code,!0),e.type==="role"&&C("host")&&!e.host&&(F("host",""),k(this,T,q).call(this,{notice:"link.old_host"}));let a=Fa(o,e);a?a!==o&&k(this,T,q).call(this,{table:a}):_(this,We).restart(),a&&a.view.chat_edition!==o.view.chat_edition&&k(this,T,Xs).call(this)}},hl=function(e){let{turnedAway:o,password:n}=this.state;e.code==="wrong_password"&&F("password","");let s=e.code==="password_needed"&&o&&n!=="checking",r={turnedAway:e,password:n&&"checked"};k(this,T,q).call(this,{unreachable:!1,...s?{}:r})},Xs=async function(){if(!_(this,Vt)){I(this,Vt,!0);for(let e;(e=this.state.table&&Sf(this.state.table))&&(await k(this,T,St).call(this,e)).type!=="refused";);I(this,Vt,!1)}},q=function(e){this.state={...this.state,...e};for(let o of _(this,Yt))o(this.state)};function Sf(t){let{code:e,step_count:o,chat_count:n=0}=t.view;return t.steps.length<o?{type:"list_steps",table:e,after:t.steps.length}:go(t)<n?{type:"list_chat",table:e,after:go(t)}:null}function ml(t){var o;let e=(o=document.querySelector("meta[name=edition]"))==null?void 0:o.getAttribute("content");t.subscribe(n=>{var r;let s=(r=n.server)==null?void 0:r.edition;!s||s===e||s===C("edition","sessionStorage")||!t.connected||Tf(n)||(F("edition",s,"sessionStorage"),location.reload())})}function Tf({table:t,pending:e}){var a;let o=t!=null&&t.view.result||t==null?void 0:t.view.game,n=o?[(a=o.decision)==null?void 0:a.seat,...o.setup?[]:[o.turn]]:[],s=document.activeElement,r=s instanceof HTMLInputElement&&s.type==="text"&&s.value;return e||r||(t==null?void 0:t.role.seats.some(i=>n.includes(i)))}var pl=document.getElementById("app");if(pl){ts(),addEventListener("hashchange",()=>ts()&&location.reload());let t=new Rn(new URL("ws",location.href).href.replace(/^http/,"ws"));Fr(),Va(),ml(t),fr(l`<${Ki} client=${t} />`,pl)}})();
